import type { Family } from "../family";

export const PERSONAL: Family[] = [
  {
    name: "clothes",
    category: "clothing",
    words:
      "clothing, apparel, fashion, fast fashion, outfit, activewear, outerwear, menswear, womenswear, knitwear",
    brands:
      "zara, uniqlo, h and m, shein, asos, lululemon, patagonia, north face, arcteryx, carhartt, ralph lauren, tommy hilfiger, calvin klein, j crew, everlane, aritzia, madewell, abercrombie, under armour, gymshark, zalando, anthropologie, free people, reformation, gucci, prada, burberry, balenciaga, versace, moncler, levi strauss, columbia, barbour, urban outfitter, skims, alo yoga, vuori, nordstrom, ssense, farfetch, supreme, stussy, hugo boss, lacoste, boohoo, revolve",
    durable: {
      jacket:
        "coat, parka, puffer, anorak, windbreaker, raincoat, overcoat, topcoat, greatcoat, trenchcoat, peacoat, trench, nuptse, canada goose, gilet, jacke, nano puff, down sweater, bomber, shacket, poncho, softshell, rain shell",
      suit: "~suit, tuxedo, blazer, piece suit, wool suit, fit suit",
    },
    essential: {
      socks: "tights, stocking, hosiery",
      underwear: "boxers, briefs, boxer briefs, panty, bra, undershirt, knicker, ~trunk, thong",
      uniform: "scrubs top, scrubs set, safety boot, hi vis, scrub pant, school uniform, workwear",
    },
    other: {
      shirt:
        "t shirt, tshirt, tee, blouse, polo, tank top, crop top, ~top, henley, jersey, camisole, bodysuit, base layer, kimono, tunic, kurta, kurti, flannel, button down, sport bra",
      sweater:
        "hoodie, sweatshirt, jumper, cardigan, pullover, ~fleece, turtleneck, vest, quarter zip, crewneck, ~cashmere, hoody, ~knit",
      trousers: "pant, chino, jogger, sweatpant, legging, slack, shorts, overall, tracksuit",
      jeans: "~levi, ~denim",
      dress: "gown, sundress, skirt, jumpsuit, romper, saree, sari, kleid, vestido",
      swimwear: "swimsuit, bikini, swim trunk, bathing suit, board shorts",
      sleepwear: "pajama, pyjama, robe, bathrobe, nightgown, lingerie, loungewear",
      "hat or scarf": "hat, beanie, ~cap, baseball cap, scarf, glove, mitten, belt, necktie, ~tie, bow tie",
      costume: "cosplay",
    },
  },
  {
    name: "shoes",
    category: "clothing",
    words: "footwear",
    brands:
      "skechers, clark, louboutin, jimmy choo, salomon, merrell, saucony, zappos, foot locker, stockx, steve madden, sam edelman, cole haan",
    durable: {
      sneakers:
        "trainers, ~nike, ~adidas, ~new balance, ~puma, ~reebok, ~jordan, ~van, ~veja, ~golden goose, ~allbird, air jordan, jordan 1, jordan 4, air max, air force 1, dunk low, dunk high, yeezy, stan smith, adidas samba, samba og, gazelle, chuck taylor, converse, old skool, basketball shoe, tennis shoe, skate shoe",
      "running shoes":
        "trail runner, running sneaker, running trainers, racing shoe, ~hoka, pegasus, vaporfly, alphafly, ultraboost, gel kayano, gel nimbus, brook ghost, ~asic, clifton, on cloud, cloudmonster, cloudsurfer, novablast, endorphin, speedgoat",
      boots: "bootie, dr marten, doc marten, blundstone, ~timberland, ~ugg, wellington, chukka",
      "hiking boots": "hiking shoe, walking boot",
    },
    other: {
      shoe: "loafer, heels, pumps, flats, stiletto, brogue, mule, clog, moccasin, espadrille, cleat, schuhe",
      sandals: "flip flop, slides, birkenstock, croc, slipper",
    },
    accessories: {
      "shoe care":
        "insole, shoelace, bootlace, laces, shoe laces, boot laces, shoe polish, shoe cream, shoe tree",
    },
  },
  {
    name: "bags",
    category: "clothing",
    brands:
      "louis vuitton, michael kor, kate spade, tory burch, longchamp, hermes, bottega veneta, telfar, coach, fendi, celine, loewe, saint laurent, marc jacobs, mulberry, goyard, polene",
    durable: {
      handbag:
        "purse, tote, tote bag, crossbody, crossbody bag, shoulder bag, clutch, satchel, neverfull, birkin, designer bag, leather bag, hobo bag, bucket bag, flap bag, speedy bandouliere, baguette bag, saddle bag, top handle",
      backpack: "rucksack, daypack, kanken, bookbag",
      wallet: "card holder, cardholder",
    },
    accessories: {
      bag: "~bag, laptop bag, camera bag, messenger bag, gym bag, belt bag, sling bag, fanny pack, briefcase",
    },
  },
  {
    name: "jewelry",
    category: "clothing",
    words: "jewellery",
    brands:
      "pandora, tiffany, cartier, swarovski, mejuri, kendra scott, david yurman, van cleef, bulgari, blue nile",
    durable: {
      watch:
        "wristwatch, chronograph, rolex, seiko, tissot, g shock, speedmaster, seamaster, tag heuer, breitling, timex, longine, casio watch, citizen eco drive, hamilton khaki, submariner, swatch",
      sunglasses: "ray ban, wayfarer, ~oakley",
    },
    other: {
      necklace: "pendant, locket, choker, tiara, gold chain, ~chain, charm",
      earrings: "~hoop, huggie hoop, gold hoop, silver hoop, ~stud, ear cuff",
      bracelet: "bangle, anklet, cufflink, brooch",
      ring: "~ring, diamond ring, gold ring, silver ring, engagement ring, wedding band, signet ring",
    },
  },
  {
    name: "makeup",
    category: "beauty",
    words: "make up, cosmetic, beauty, beauty product",
    brands:
      "sephora, ulta, charlotte tilbury, fenty, nars, maybelline, glossier, rare beauty, urban decay, nyx, pat mcgrath, huda, dior, chanel, mac cosmetic, loreal, revlon, too faced, tarte, benefit cosmetic, anastasia, hourglass, rhode, e l f, rimmel, covergirl, colourpop, morphe, milani, kosas, ilia",
    durable: {
      "hair styler":
        "hair dryer, blow dryer, hairdryer, airwrap, dyson supersonic, flexstyle, straightener, flat iron, curling iron, curling wand, multi styler, hot air brush",
      "beauty device": "led mask, led face mask, nuface, foreo, ipl, epilator",
    },
    other: {
      lipstick: "lip gloss, lip liner, lip oil, lip tint, lip stain",
      "eye makeup":
        "mascara, eyeliner, eyeshadow, eye shadow, ~palette, eyeshadow palette, brow pencil, lash",
      "face makeup":
        "foundation, concealer, ~blush, liquid blush, bronzer, ~primer, setting spray, setting powder, makeup brush",
      "nail polish": "gel polish, gel topcoat, nail topcoat, press on nail",
      perfume:
        "fragrance, cologne, eau de parfum, eau de toilette, parfum, edp, body mist, aftershave, le labo, ~fragrance, sauvage, baccarat rouge, francis kurkdjian, byredo, jo malone, creed aventus, parfums de marly, santal 33, extrait, discovery set",
      "salon visit": "manicure, pedicure, massage, spa day, botox, waxing, hair dye, hair color",
    },
  },
  {
    name: "skincare",
    category: "beauty",
    words: "skin care",
    brands:
      "la mer, drunk elephant, the ordinary, tatcha, skinceutical, kiehl, estee lauder, clinique, lancome, cosrx, laneige, paula choice, sunday riley, la roche posay, cerave, cetaphil, neutrogena, olay, aesop, sol de janeiro, summer friday, glow recipe, augustinus bader, sk ii, shiseido, elemis, dermalogica, caudalie",
    other: {
      serum: "retinol, ~essence, face oil, facial oil, ampoule, ~toner, exfoliant, niacinamide, night repair",
      moisturizer:
        "moisturiser, face cream, eye cream, night cream, day cream, moisturizing cream, skin cream, body butter, body cream, facial cream, ~cream, ~balm, ~gel, lip butter",
      cleanser: "face wash, micellar water, cleansing balm, cleansing oil, makeup remover",
      "face mask":
        "sheet mask, clay mask, sleeping mask, lip mask, hair mask, hair oil, body scrub, bath bomb, essential oil, hair treatment, olaplex, hair serum, eye patch, pimple patch, self tanner, gua sha, ~peel",
    },
  },
  {
    name: "toiletries",
    category: "household",
    words: "personal care, hygiene",
    durable: {
      "electric toothbrush": "sonicare, water flosser, waterpik",
      shaver: "electric razor, beard trimmer, hair clipper, ~trimmer",
    },
    essential: {
      shampoo:
        "conditioner, head and shoulder, pantene, tresemme, herbal essence, hairspray, hair spray, hair gel",
      soap: "body wash, shower gel, hand wash, hand sanitizer, beauty bar, soap refill, castile, ~dove, softsoap, irish spring",
      toothpaste:
        "toothbrush, floss, mouthwash, brush head, toothbrush head, colgate, ~crest, aquafresh, sensodyne, listerine",
      deodorant: "antiperspirant, old spice",
      razor: "razor blade, shaving cream, shave gel, gillette, blade refill",
      "period products":
        "tampon, sanitary pad, maxi pad, panty liner, menstrual cup, tampax, kotex, always infinity, always ultra, always maxi, playtex, period pad, thin pad, overnight pad, feminine pad, sanitary towel, period underwear",
      sunscreen: "sunblock, sun cream, ~spf",
      lotion: "hand cream, lip balm, chapstick, vaseline, aquaphor, eucerin, aveeno, petroleum jelly",
      "cotton swabs":
        "q tip, cotton pad, cotton ball, cotton round, nail clipper, tweezer, hairbrush, comb, hair tie",
      haircut: "barber",
    },
  },
  {
    name: "healthcare",
    category: "health",
    words: "health, medical, pharmacy",
    essential: {
      medicine:
        "medication, prescription, ibuprofen, acetaminophen, paracetamol, aspirin, naproxen, advil, tylenol, aleve, motrin, antihistamine, cetirizine, loratadine, zyrtec, claritin, allegra, benadryl, flonase, allergy relief, pain reliever, pain relief, cough syrup, cough drop, cold and flu, nyquil, dayquil, mucinex, antacid, tums, omeprazole, prilosec, nexium, pepcid, ~otc, pepto, laxative, insulin, insulin pen, inhaler, epipen, antibiotic, nasal spray, eye drop, ointment, lozenge, hydrocortisone, caplet, chewable tablet, coated tablet, gelcap, liqui gel, oral suspension, calpol, nurofen, voltaren, amoxicillin, lemsip, gaviscon, imodium, miralax, excedrin, sudafed, robitussin, vaporub, neosporin, decongestant, ~pill, ~relief, !mg tablet, nicotine patch, nicotine gum, prenatal, prenatal vitamin, pedialyte, metamucil, fiber supplement, lactaid, stool softener, panadol, cold medicine, sleep aid, birth control, antifungal, saline spray, co pay, rx refill",
      "first aid":
        "first aid kit, bandage, band aid, gauze, plaster, antiseptic, ice pack, heating pad, knee brace, wrist brace, ankle brace, crutch, earplug, ear plug, cold pack, compression bandage, blister plaster, rubbing alcohol, hydrogen peroxide",
      "medical supplies":
        "thermometer, blood pressure monitor, glucose monitor, test strip, oximeter, pregnancy test, covid test, condom, hearing aid, cpap, n95, wheelchair, nebulizer, rollator, walker with seat, walking cane, compression sock, grab bar, pill organizer, incontinence, resmed, lancet, syringe, hearing aid battery, night guard",
      eyewear:
        "contact lens, contact solution, lens solution, acuvue, biotrue, opti free, clear care, eyeglasses, reading glasses, prescription glasses, ~glasses",
      "medical care":
        "doctor, dentist, dental cleaning, copay, therapy session, physiotherapy, physical therapy, eye exam, physical exam, medical exam, checkup, vaccine, vaccination, flu shot, urgent care, blood test",
    },
  },
  {
    name: "supplements",
    category: "health",
    other: {
      vitamins:
        "multivitamin, fish oil, omega 3, magnesium, ~zinc, probiotic, melatonin, ~collagen, collagen peptide, ashwagandha, biotin, ~softgel, greens powder, ag1, nootropic, turmeric, dietary supplement",
      "protein powder":
        "whey, whey protein, creatine, pre workout, bcaa, protein shake, electrolyte, energy gel, mass gainer, liquid i v, hydration multiplier, lmnt, huel, meal replacement",
    },
  },
  {
    name: "baby supplies",
    category: "kids",
    words: "baby, baby gear, baby stuff, nursery",
    brands: "graco, chicco, bugaboo, nuna, britax, babybjorn, ergobaby, owlet, doona, uppababy, carter",
    durable: {
      stroller: "pram, pushchair, travel system",
      crib: "cot, bassinet, playard, pack n play, snoo",
      "baby monitor": "",
      "high chair": "highchair",
      "baby carrier": "",
      "breast pump": "",
    },
    essential: {
      diapers:
        "nappy, coterie, luvs, desitin, pamper, huggy, pull up, training pant, diaper cream, diaper rash cream",
      "baby wipes": "wipe, waterwipe",
      "baby formula":
        "infant formula, ~formula, enfamil, similac, aptamil, kendamil, baby food, formula powder",
      "baby care":
        "baby bottle, pacifier, teether, bib, swaddle, onesie, growsuit, babygrow, sleepsuit, sleep sack, burp cloth, sippy cup, baby gate, baby wash, baby lotion, nursing pad, nasal aspirator, diaper pail, changing pad",
      "car seat": "booster seat",
    },
  },
  {
    name: "toys",
    category: "kids",
    brands: "mattel, hasbro, lovevery, hape, schleich",
    other: {
      toy: "playset, play set, doll, barbie, dollhouse, action figure, nerf, hot wheel, play doh, playmobil, play kitchen, toy car, toy kitchen, toy truck, train set, magna tile, magnetic tile, building block, toniebox, slime, ride on, trampoline, swing set, water gun, !fisher price, !melissa and doug, !vtech, !little tike, !leapfrog, !kidkraft, !paw patrol, !duplo, rattle, kite, yo yo, fidget, rubik cube, beyblade, tamagotchi, lol surprise, science kit, balance bike",
      "plush toy": "~plush, plushie, stuffed animal, teddy bear, squishmallow, jellycat",
    },
  },
  {
    name: "pet supplies",
    category: "pets",
    words: "pet, dog, cat, puppy, kitten",
    brands: "chewy, petco, petsmart, kong, petsafe",
    durable: {
      "pet bed": "dog bed, cat bed",
      "cat tree": "cat tower, cat condo, scratching post",
      "pet crate": "dog crate, kennel, pet carrier, cat carrier, bird cage, hutch",
      aquarium: "fish tank, terrarium",
      "pet feeder": "cat feeder, dog feeder, water fountain, automatic feeder",
      "litter box": "litter robot, litter tray",
      "pet camera": "dog camera, furbo",
    },
    essential: {
      "pet food":
        "dog food, cat food, puppy food, kitten food, fish food, kibble, bird seed, dog treat, cat treat, dental chew, purina, royal canin, blue buffalo, pedigree, fancy feast, whiska, frisky, iams, science diet, greenie, timothy hay, tetramin, fish flake, rabbit food, milk bone, temptation, orijen, pill pocket",
      "cat litter": "litter, tidy cat, fresh step, poop bag, dog waste bag, puppy pad, pee pad",
      "pet medicine":
        "flea and tick, flea treatment, flea collar, dewormer, heartworm, frontline plus, nexgard, simparica, heartgard, apoquel, seresto, bravecto, vet, veterinary, vet visit",
    },
    other: {
      "pet toy": "dog toy, cat toy, chew toy, catnip",
      "pet accessory":
        "leash, dog collar, cat collar, dog harness, ~harness, dog sweater, dog coat, dog costume, cat costume, dog jacket, dog bowl, dog grooming, dog brush, dog ramp, pet gate, dog boot",
    },
  },
];
