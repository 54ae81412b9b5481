import type { Category } from "@/lib/catalog/categories";

/**
 * Words and phrases that suggest a trade, beyond the few in `category-words.ts` that matching relies on. `~` marks one
 * that yields to any other: "Harbor Kitchen" serves food, and "Harbor Kitchen Cabinets" does not.
 */
export const TRADE_WORDS: Partial<Record<Category, string>> = {
  groceries: `~market, ~mkt, ~mart, ~foods, ~mercado, ~produce, ~markets, ~mrkt, ~meat, meats, ~fruit, ~fruits, ~cheese, ~dairy
    ~farms, ~orchard, ~orchards, ~organics, ~candies, candy shop, ~chocolate, ~chocolates, ~sweets, ~spices, ~provisions, ~coop, ~co op
    supermarkets, super market, superette, hypermarket, minimarket, mini market, mini mart, food mart, foodmart
    food market, food store, food stores, food center, food drug, food drg, food centre, food coop, food co op, food and wine, foodland
    foodtown, foodstore, foodworks, wholefoods, natural foods, health foods, fine foods, farmers market, farm market
    farm shop, farm stand, farmstand, fresh market, fish market, meat market, fruit market, seafood market, greengrocer
    greengrocers, fishmonger, fishmongers, butchery, convenience, conv store, corner store, corner shop, quick stop
    quik stop, kwik stop, quick mart, village store, village stores, cash and carry, groc, spmkt, smkt, ~newsagent
    ~newsagents, ~news, chocolatier, fleischerei, fleischhauerei, biomarkt, bioladen, hofladen, frischemarkt, verbrauchermarkt
    feinkost, naturkost, spatkauf, spati, charcuterie, fromagerie, poissonnerie, primeur, primeurs, alimentation
    hypermarche, depanneur, fruiterie, ~marche, carniceria, fruteria, pescaderia, charcuteria, verduleria, tortilleria
    alimentacion, abarrotes, supermercados, supermercat, hipermercado, minimercado, mercearia, frutaria, talho, acougue
    hortifruti, sacolao, atacadista, mercadinho, supermercati, alimentari, macelleria, salumeria, pescheria, ortofrutta
    ipermercato, slagerij, kaashandel, vishandel, groenteboer, versmarkt, livs, matbutik, dagligvare, slagter
    spozywczy, delikatesy, potraviny`,
  dining: `~bar, ~kitchen, ~thai, ~juice, ~salad, ~oyster, ~wings, ~curry, ~fry, ~bakers, ~bakes, chez, ~chicken, ~fish, ~steak, ~steaks, ~crab
    ~lobster, ~pie, ~pies, ~pasta, ~rice, ~egg, ~eggs, ~toast, ~table, ~lounge, ~mexican, ~italian, ~chinese, ~japanese
    ~korean, ~vietnamese, ~greek, ~mediterranean, ~lebanese, ~ethiopian, ~peruvian, ~turkish, ~cajun, ~indian, ~halal
    ~vegan, ~bread, ~cake, ~cakes, ~cookie, ~cookies, ~yogurt, ~arms, ~tap, ~taps, ~vending, ~concessions, ~bites, ~eat
    ~subs, ~chef, ~spice, ~masala, ~buffet, ~slice, ~scoops, ~biscuit, ~biscuits, ~rest, ~resta
    restaurants, rstrnt, restau, resto, restaurace, restoran, etterem, dining, luncheonette, roadhouse, alehouse, ale house
    public house, tap house, taphouse, brewpub, brewhouse, beer garden, sports bar, wine bar, cocktail, cocktails
    speakeasy, supper club, steak house, chop house, crab house, crab shack, fish house, fish bar, fish and chips
    fish n chips, chip shop, chippy, fried chicken, hot chicken, hot dog, hot dogs, hotdog, hot pot, hotpot, dim sum
    banh mi, bibimbap, teriyaki, hibachi, yakitori, yakiniku, udon, bento, katsu, szechuan, sichuan, hunan, tandoori
    tandoor, biryani, dosa, balti, tikka, dhaba, shawarma, gyro, gyros, souvlaki, kabob, kabab, kebabs, kebap, pita, hummus
    mezze, empanada, empanadas, arepa, arepas, pupuseria, tamales, tortas, burritos, birria, birrieria, mariscos, antojitos
    ceviche, cocina, pollo, pollos, pizzas, pizzaria, hamburger, hamburgers, cheesesteak, cheesesteaks, hoagies, sub shop
    rotisserie, barbeque, bar b q, bar b que, carvery, pancake, pancakes, waffle, waffles, crepe, crepes, creperie
    breakfast, brunch, lunch, food truck, food court, food hall, fast food, street food, soul food, take away, takeout
    snack bar, milk bar, snackbar, caterers, bakeshop, bake shop, bakeries, baking, pastry, pastries, cupcake, cupcakes
    doughnut, pretzel, pretzels, churros, dessert, desserts, ice cream, icecream, frozen yogurt, frozen custard, froyo
    shave ice, acai, smoothies, juicery, juice bar, paleteria, wirtshaus, gaststatte, gasthof, brauhaus, biergarten
    ratskeller, kneipe, weinstube, kantine, mensa, gastronomie, gastro, konditorei, backhaus, backstube, ~backer
    eiscafe, eisdiele, currywurst, heuriger, bistrot, fournil, traiteur, glacier, friterie, bouchon, restauration
    cerveceria, taberna, meson, asador, marisqueria, parrilla, churreria, heladeria, pasteleria, confiteria, hamburgueseria
    chiringuito, sidreria, pastelaria, confeitaria, churrascaria, churrasqueira, cervejaria, hamburgueria, sorveteria
    panificadora, tasca, boteco, lanches, pasticceria, gelateria, panificio, paninoteca, piadineria, rosticceria, birreria
    focacceria, ristorazione, ~forno, eetcafe, eethuis, lunchroom, ijssalon, frituur, broodjes, pannenkoeken, bakeri
    konditori, gatukok, krog, leipomo, piekarnia, cukiernia, pierogarnia, lodziarnia, karczma, pekarna, hospoda`,
  coffee: `~cafe, ~caffe, ~tea, ~cafeteria, ~teas, ~chai, ~brew, ~java, coffeehouse, coffeeshop, coffee bar, espresso bar
    coffees, roaster, roasterie, latte, barista, matcha, bubble tea, milk tea, tea house, tea room, tea rooms, tearoom
    kaffe, kaffeehaus, rosterei, caffetteria, torrefazione, kawiarnia, kavarna, kahve, salon de the, kopi`,
  alcohol: `~wine, ~beer, ~spirits, ~beverage, ~beverages, ~cellar, ~cellars, vineyard, vineyards, vintners, wine shop, brewers
    brewing co, brew co, distilling, distillers, cidery, cider, meadery, tap room, bottle shop, bottleshop, bottlemart
    package store, off licence, off license, abc store, liq, liqour, getranke, getrankemarkt, weingut, weinhandlung
    brauerei, vinothek, caviste, licoreria, enoteca, slijterij, wijnhandel, brouwerij, garrafeira, bryggeri, alkohole`,
  household: `~cleaning, launderette, laundrette, coin laundry, dry clean, dry cleaning, dry cleaner, drycleaners, maid, maids
    housekeeping, wascherei, waschsalon, reinigung, laverie, blanchisserie, lavanderia, tintoreria, drogueria, stomerij
    wasserette, drogisterij, drogist, pralnia, drogeria`,
  home: `~nursery, ~lumber, ~paint, ~paints, ~tile, ~tiles, ~decor, ~lighting, ~heating, ~lawn, ~plants, ~timber, ~tools
    ~blinds, ~rugs, ~beds, ~antiques, ~construction, ~builders, ~electrical, ~painting, hdwe, hdw, true value, do it best
    home center, home centre, home improvement, home and garden, homewares, furnishings, garden center, garden centre
    garden ctr, nurseries, greenhouse, greenhouses, landscape, landscapes, lawn care, lawncare, tree service, tree care
    pest, pest control, termite, exterminating, plumber, plumbers, rooter, hvac, air conditioning, heating and air, roofing
    gutters, flooring, carpet, carpets, cabinets, cabinetry, upholstery, locksmith, handyman, electrician, remodeling
    garage door, pool service, pool supply, building supply, building supplies, builders merchants, ironmongers, diy
    mobel, mobelhaus, gartencenter, gartnerei, baustoffe, bricolage, jardinerie, quincaillerie, meubles, plomberie, muebles
    bricolaje, ferramenta, arredamenti, ferragens, bouwmarkt, tuincentrum, meubelen, byggvaror, byggmarknad, meble`,
  electronics: `~audio, ~camera, cameras, phone repair, computer repair, hifi, elektronik, electronica, elettronica, informatica
    informatique`,
  clothing: `~boutique, ~tailor, ~vintage, ~wear, ~shoe, ~boots, ~hats, clothes, clothier, fashions, menswear, womenswear
    sportswear, swimwear, workwear, lingerie, bridal, tuxedo, jeans, sneakers, tailors, tailoring, alterations, shoe repair
    jeweler, jeweller, jewellers, schuhe, schuhhaus, modehaus, bekleidung, juwelier, chaussures, vetements, bijouterie
    zapateria, calzados, joyeria, ~moda, modas, calcados, abbigliamento, calzature, gioielleria, schoenen, kleding, obuwie`,
  beauty: `~spa, ~nail, ~cuts, ~lash, ~brow, ~wax, ~skin, ~tan, salons, nail bar, nail spa, nail lounge, beauty bar, brow bar
    lash bar, blow dry, day spa, med spa, medspa, barber shop, barbering, haircut, haircuts, hairdresser, hairdressers
    hairdressing, hairstyling, stylist, braids, braiding, lashes, brows, waxing, threading, tanning, aesthetics, esthetics
    skin care, makeup, perfume, perfumes, fragrance, tattoo, tattoos, piercing, frisor, haarstudio, kosmetik, nagelstudio
    parfumerie, coiffure, barbier, beaute, esthetique, barberia, estetica, perfumeria, cabeleireiro, barbearia, cosmeticos
    parrucchiere, parrucchieri, profumeria, kapper, kapsalon, kampaamo, parturi, fryzjer`,
  health: `~health, ~therapy, ~clinic, ~hospital, ~hosp, ~wellness, ~drug, ~drugs, ~rx, ~vision, ~surgery, ~med, ~pharma, pharm
    phcy, phie, pharmacies, chemists, apothecary, drug store, healthcare, health care, medicine, med ctr, med center, urgent care
    primary care, family practice, physician, doctors, dds, dmd, dentists, orthodontist, orthodontic, ortho, endodontics
    periodontics, oral surgery, pediatric, orthopedic, orthopedics, orthopaedic, cardiology, radiology, oncology, urology
    neurology, pathology, gastroenterology, anesthesia, obgyn, ob gyn, podiatry, psychiatry, psychology, psychotherapy
    counseling, counselling, physical therapy, physiotherapy, chiropractor, chiro, osteopath, osteopathy, acupuncture
    optician, optometrist, ophthalmology, eyecare, eye care, eye center, eyewear, audiology, diagnostics, ambulance, mychart
    nhs, vitamins, arztpraxis, klinik, klinikum, krankenhaus, physiotherapie, optiker, ~optik, sanitatshaus, medecin, docteur
    dentaire, dentiste, opticien, optique, hopital, ~clinique, kinesitherapeute, parapharmacie, farmacias, fcia, ~clinica
    dentista, optica, otica, fisioterapia, odontologia, parafarmacia, ottica, ospedale, tandarts, huisarts, fysiotherapie
    ziekenhuis, tandlakare, tandlage, tannlege, vardcentral, lekarna, przychodnia`,
  fitness: `~golf, ~outfitters, ~bike, ~cycle, ~sport, ~sports, ~athletic, ~athletics, ~swim, ~ski, ~surf, ~dance, ~fit, ~running
    ~outdoor, ~outdoors, ~soccer, ~hockey, gyms, health club, athletic club, country club, golf club, golf course, racquet, pickleball, padel
    barre, boxing, kickboxing, martial arts, karate, taekwondo, jiu jitsu, judo, mma, bjj, gymnastics, swim school, swimming
    aquatic, aquatics, leisure centre, rec center, recreation center, sports centre, sporting goods, bicycles, cycling
    bike shop, surf shop, ski shop, ywca, fitnessstudio, sportverein, schwimmbad, hallenbad, freibad, fahrrad, kletterhalle
    piscine, gimnasio, deportes, palestra, sportschool, zwembad, fietsen, silownia`,
  books: `book store, book shop, bookseller, bookstores, ~book, bucher, boekhandel, bokhandel, boghandel, kirjakauppa, ksiegarnia`,
  education: `~school, ~university, ~college, ~academy, ~univ, ~schools, ~learning, ~education, elementary, high school
    middle school, primary school, school district, driving school, music school, community college, tutor, tutors, bursar, pta
    isd, schule, hochschule, universitat, fahrschule, musikschule, ~ecole, auto ecole, universite, colegio, escuela
    universidad, autoescuela, escola, faculdade, scuola, universita, rijschool, universiteit, szkola`,
  entertainment: `~records, ~games, ~festival, ~tickets, ~bowl, ~lanes, ~arena, ~stadium, ~comedy, ~opera, ~ticket, ~cine
    ~entertainment, theaters, cineplex, movies, imax, playhouse, amphitheater, symphony, orchestra, philharmonic, ballet
    concerts, box office, ticketing, tix, museums, planetarium, botanical, botanic, theme park, water park, waterpark
    state park, national park, amusement, amusements, escape room, mini golf, minigolf, laser tag, paintball, trampoline
    karting, billiards, nightclub, tierpark, freizeitpark, musee, billetterie, museo, museu, teatro, cines, bioscoop, biograf
    teater, teatr, muzeum`,
  hobbies: `~craft, ~pottery, ~fabric, ~guitar, yarns, quilt, quilts, quilting, sewing, knitting, beads, art supply, art supplies
    art materials, music store, music shop, bait and tackle, tackle, bastelbedarf, mercerie, merceria`,
  gambling:
    "~poker, bingo, bookmakers, spielbank, spielhalle, sportwetten, loteria, loterias, loterij, loterie, apuestas",
  subscriptions: "~membership, ~apps, ~software, ~hosting, domains",
  kids: "~baby, ~kids, ~toy, toy store, toy shop, soft play, spielwaren, spielzeug, jouets, juguetes, jugueteria, giocattoli, speelgoed",
  childcare: `day care, child care, pre school, day nursery, nursery school, early learning, child development, montessori
    kindergarten, childminder, nanny, nannies, babysitting, after school, afterschool, kindertagesstatte, kinderkrippe
    tagesmutter, creche, garderie, guarderia, escuela infantil, asilo nido, kinderopvang, kinderdagverblijf, forskola
    barnehage, przedszkole, zlobek`,
  pets: `~dog, ~dogs, ~animal, ~paws, ~paw, ~pup, ~pups, ~grooming, veterinarian, vet clinic, vet hospital, animal hospital
    animal hosp, animal clinic, animal medical, animal care, animal health, pet hospital, pet clinic, pet resort, pet hotel
    pet salon, pet spa, pet food, pet foods, pet market, petcare, petshop, dog grooming, dog groomer, groomers, dog walking
    dog walker, dog sitter, dog sitting, dog training, dog daycare, doggy daycare, doggie daycare, doggy day care, doggie
    doggy, canine, feline, kennels, cattery, tierarztpraxis, tierklinik, tierbedarf, zoohandlung, veterinaire, animalerie, veterinaria
    veterinario, mascotas, dierenarts, dierenkliniek, dierenwinkel, weterynarz`,
  gifts: `~church, ~foundation, ~gift, ~flower, florists, floral, flower shop, gift shop, donations, donate, charities, ministries
    baptist church, diocese, synagogue, mosque, tithe, food bank, foodbank, humane society, spca, united way, fundraiser
    blumenladen, floristik, fleuriste, fleurs, floristeria, floricultura, fiorista, bloemen, bloemist, blommor, kwiaciarnia`,
  transport: `~auto, ~rail, ~bus, ~ferry, ~gas, ~oil, ~garage, ~motor, ~car, ~cars, ~limo, ~shuttle, ~transport, ~transportation
    ~pkg, ~metro, car wash, auto wash, auto spa, autowash, auto parts, auto repair, auto body, auto service, auto glass, auto care
    car care, autoparts, collision, muffler, brakes, transmission, lube, oil change, smog, detailing, mot centre, gas station
    service station, filling station, service stn, truck stop, travel center, travel plaza, travel stop, petroleum, fuels, petro
    pfs, ev charging, car park, carpark, parkade, parking garage, prkng, meter, meters, park and ride, tollway, turnpike, thruway
    taxis, taxicab, minicab, railroad, trains, buses, ferries, tramway, motor vehicle, motor vehicles, autohaus, autohof
    autowerkstatt, autoteile, ~kfz, reifen, waschstrasse, parkplatz, parkgarage, tiefgarage, verkehrsbetriebe, verkehrsverbund
    ~bahn, peage, autoroute, autoroutes, stationnement, horodateur, carburant, station service, pneus, estacion de servicio
    aparcamiento, estacionamiento, autopista, peaje, neumaticos, carburantes, estacionamento, combustiveis, pedagio
    parcheggio, autostrade, autostrada, pedaggio, carburanti, autofficina, autolavaggio, tankstation, parkeren, parkeergarage
    bensin, pysakointi, taksi, stacja paliw, myjnia`,
  travel: `~inn, ~lodge, ~suites, ~resort, ~travel, ~tours, ~airport, ~camping, resorts, hostels, inn and suites, guest house
    guesthouse, bed and breakfast, lodging, rv park, holiday park, caravan park, campsite, air lines, rent a car, car rental
    car hire, vacations, duty free, jugendherberge, ferienwohnung, campingplatz, reiseburo, autovermietung, hostal, albergue
    hoteles, pousada, albergo, agriturismo, viaggi, viagens, vandrarhem, hotelli`,
  housing: `~rent, ~property, ~properties, apartment, apts, property management, property mgmt, homeowners, condominium, condo
    housing, home loan, home loans, real estate, strata, body corporate, wohnungsbau, wohnbau, immobilien, hausgeld
    kaltmiete, syndic, comunidad de propietarios, condominio, woningstichting`,
  bills: `~water, ~electric, ~energy, ~internet, ~wireless, ~power, ~cable, ~mobile, ~fiber, ~fibre, ~waste, ~hydro
    ~energies, ~communications, util, gas and electric, power and light, light and power, natural gas, gas co, gas company, electric coop
    waterworks, water district, water dept, sanitation, disposal, propane, telephone, cellular, telecommunications
    rundfunkbeitrag, wasserwerke, energieversorgung, mobilfunk, ~strom, electricite, telefonica, ~aguas, waterbedrijf`,
  insurance: `~ins, insur, ins prem, ins co, insurance co, life ins, auto ins, car insurance, auto insurance, pet insurance
    health insurance, travel insurance, casualty, indemnity, underwriters, versicherungen, krankenkasse, assurances, mutuelle
    ~mutua, seguradora, assicurazioni, assicurazione, verzekeringen, zorgverzekeraar, forsikring, vakuutus, ubezpieczenia`,
  loans: `lending, student loan, student loans, student ln, auto loan, car loan, auto finance, auto fin, car finance, motor credit
    motor finance, motor acceptance, darlehen, ratenkredit, prestamo, emprestimo, financiamento, prestito, finanziamento
    lening`,
  taxes: `~council, ~tax, taxes, council tax, property tax, income tax, tax payment, tax pymt, taxpymt, tax collector, tax office
    franchise tax, dept of revenue, department of revenue, dept revenue, dept of rev, taxation, county treasurer, finanzamt
    finanzkasse, grundsteuer, steuerverwaltung, impot, impots, tresor public, agencia tributaria, impuesto, impuestos
    agenzia entrate, belastingdienst, belastingen, skatteverket, skatteetaten, verohallinto, urzad skarbowy`,
  shopping: `department store, dept store, dollar store, discount store, variety store, thrift, thrift store, charity shop
    stationery, stationers, kaufhaus, schreibwaren, papeterie, papeleria, papelaria, cartoleria`,
};

/** These hold a trade's word, or begin like one, and say nothing of the trade. */
export const NOT_TRADES = `bar association, state bar, market research, capital markets, oyster bay, hospitality, old school
  college park, college station, university park, falls church, social security, arts council, from, well, back, come, take
  make, work, night, after, done, kind, came, house, found, real, whole, hard, play, hand, part, turn, under, game, child, four
  break, speak, women, light, past, pick, shut, learn, clean, sweet, road, floor, train, spend, record, ball, card, plane
  radio, match, foot, bill, build, planet, suit, apart, mark, kick, smoke, spirit, cook, bottle, park, lock, guard, soft, camp
  cross, guest, path, super, cream, member, members, heat, matt, enter, hall, proper, tour, plant, post, rate, period, phil
  india, tail, japan, wire, detail, dump, tank, parker, sand, doug, cabin, term, iron, mass, korea, prime, jean, flow, inform
  heal, cole, smooth, wing, march, chip, barn, land, lands, fund, lane, tool, root, vietnam, boot, cart, baker, broad, suite
  stream, counsel, element, shaw, handy, mode, chin, info, organ, potter, thread, bent, epic, casual, brass, marc, intern, ravi
  voyage, alter, jewel, comb, pickle, butch, lava, turk, monte, vega, bing, carver, surge, thea, flora, beau, mari, plum, peru
  mercer, chic, comm, poll, cons, buff, muse, mace, hamburg, vine, trans, hype, boulder, tack, lotte, cate, para, anti, verb
  libre, dona, flor, tran, barr, boucher, montes, mead, segura, metz, burr, blum, baum, nagel, reis, agua, brea, blanc, mont
  vero, remo, brewer, piero, abbi, bari, bibi, deni, esta, jewell, maris, meade, medici, ethiopia, bela, teri, verein
  perimeter, transition, transitions, employer, accidental, incidental, occidental, syndicate, parameter, tabernacle, gardiner
  craftsman, taber, lott, craftsmen, barberton, vaccines, medicines`;
