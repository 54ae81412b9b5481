import { fold } from "./text";
import { anyOf, listOf } from "./word-list";

/** Each month as twenty languages write it in a date, in full and cut short. English comes first. */
const MONTHS = [
  `January, jan, januar, januari, jänner, janv, janvier, ene, enero, gen, gennaio, janeiro, sty, stycznia, tammikuuta
  ledna, ianuarie, ian, ocak, oca, января, янв, січня, січ, ιανουαρίου, ιαν`,
  `February, feb, februar, februari, fév, févr, février, febrero, febbraio, fevereiro, lut, lutego, helmikuuta, února
  febr, februarie, şubat, şub, февраля, февр, лютого, лют, φεβρουαρίου, φεβ`,
  `March, mar, märz, mrz, mars, marzo, março, maart, mrt, marts, marca, maaliskuuta, března, március, márc, martie
  mart, марта, мар, березня, бер, μαρτίου, μαρ, maret, maerz`,
  `April, apr, avr, avril, abr, abril, aprile, kwi, kwietnia, huhtikuuta, dubna, április, aprilie, nisan, nis, апреля
  апр, квітня, квіт, απριλίου, απρ`,
  "May, mai, mayo, mag, maggio, maio, mei, maj, maja, toukokuuta, května, május, mayıs, мая, травня, трав, μαΐου, μαΐ",
  `June, jun, juni, juin, junio, giu, giugno, junho, cze, czerwca, kesäkuuta, června, június, iunie, iun, haziran
  haz, июня, июн, червня, черв, ιουνίου, ιουν`,
  `July, jul, juli, juil, juillet, julio, lug, luglio, julho, lip, lipca, heinäkuuta, července, július, iulie, iul
  temmuz, tem, июля, июл, липня, лип, ιουλίου, ιουλ`,
  `August, aug, augusti, augustus, août, ago, agosto, sie, sierpnia, elokuuta, srpna, augusztus, ağustos, ağu
  августа, авг, серпня, серп, αυγούστου, αυγ, agustus, aou`,
  `September, sep, sept, septembre, septiembre, set, settembre, setembro, wrz, września, syyskuuta, září, szeptember
  szept, septembrie, eylül, eyl, сентября, сент, вересня, вер, σεπτεμβρίου, σεπ`,
  `October, oct, okt, oktober, octobre, octubre, ott, ottobre, out, outubro, paź, października, lokakuuta, října
  octombrie, ekim, eki, октября, окт, жовтня, жовт, οκτωβρίου, οκτ`,
  `November, nov, novembre, noviembre, novembro, lis, listopada, marraskuuta, listopadu, noiembrie, kasım, kas
  ноября, нояб, листопада, лист, νοεμβρίου, νοε`,
  `December, dec, dez, dezember, décembre, dic, diciembre, dicembre, dezembro, des, desember, gru, grudnia
  joulukuuta, prosince, decembrie, aralık, ara, декабря, дек, грудня, груд, δεκεμβρίου, δεκ`,
].map(listOf);

const NUMBERS = new Map(MONTHS.flatMap((names, index) => names.map((name) => [fold(name), index + 1])));

/** From 1 to 12. */
export const monthNamed = (name: string): number | undefined => NUMBERS.get(fold(name));

export const ENGLISH_MONTHS: string[] = MONTHS.map(([name = ""]) => name);

/** Sources of patterns. The English one takes "Sep", "Sept" and "September". */
export const ANY_MONTH = anyOf(MONTHS.flat().join());
export const ENGLISH_MONTH = anyOf(
  [...ENGLISH_MONTHS, ...ENGLISH_MONTHS.map((name) => name.slice(0, 3)), "sept"].join(),
);
