import { wordSet } from "@/lib/base/word-list";

/** States, provinces and countries as card terminals abbreviate them. */
export const REGION_CODES =
  wordSet(`al, ak, az, ar, ca, ct, dc, fl, ga, ia, id, il, ks, ky, ma, md, mi, mn, mo, ms, mt, nc, nd, ne, nh, nj, nm, nv, ny
  oh, pa, ri, sc, sd, tn, tx, ut, va, vt, wa, wi, wv, wy, bc, mb, nb, ns, qc, sk, nsw, vic, qld, us, usa, gb, gbr
  lnd, irl, ie, deu, fr, fra, es, esp, ita, nl, nld, che, aut, se, swe, dk, dnk, fi, fin, nor, pl, pol, pt, prt, br
  bra, mx, mex, aus, nz, jp, jpn, lu, lux`);

/** Codes that are also words or legal forms, and so mark a place only after a known city. */
export const DOUBTFUL_REGION_CODES = wordSet(
  "co, de, hi, in, la, me, ok, or, on, ab, it, at, be, no, ch, au, can, uk",
);

/** The first word of a two-word town. */
export const TOWN_PREFIXES = wordSet(
  `san, santa, los, las, new, st, saint, fort, ft, el, palo, mountain, long, salt, north, south, east, west, port
  mount`,
);

/** Joined without spaces. */
export const CITIES =
  wordSet(`newyork, brooklyn, bronx, losangeles, chicago, houston, phoenix, philadelphia, sanantonio, sandiego, dallas
  sanjose, austin, sanfrancisco, sanfrancis, seattle, denver, boston, nashville, portland, lasvegas, detroit
  memphis, baltimore, milwaukee, atlanta, miami, oakland, minneapolis, tampa, orlando, neworleans, cleveland
  pittsburgh, cincinnati, indianapolis, columbus, charlotte, raleigh, sacramento, berkeley, boulder, honolulu, tulsa
  oklahomacity, kansascity, saltlakecity, jerseycity, redwoodcity, annarbor, wilmington, springfield, cambridge
  cupertino, mountainview, paloalto, losgatos, santamonica, bellevue, redmond, eugene, toronto, ottawa, montreal
  vancouver, calgary, edmonton, london, manchester, birmingham, bristol, leeds, glasgow, edinburgh, dublin, berlin
  hamburg, munchen, muenchen, koln, koeln, frankfurt, stuttgart, wien, zurich, geneve, paris, lyon, marseille
  madrid, barcelona, valencia, lisboa, porto, roma, milano, amsterdam, rotterdam, utrecht, brussels, bruxelles
  luxembourg, stockholm, goteborg, oslo, kobenhavn, helsinki, warszawa, praha, sydney, melbourne, brisbane, auckland
  tokyo, saopaulo`);
