import type { Family } from "../family";

export const SERVICES: Family[] = [
  {
    name: "travel",
    category: "travel",
    words: "trip, vacation, holiday, getaway",
    other: {
      flight:
        "airfare, plane ticket, airline ticket, flight ticket, round trip, roundtrip, seat upgrade, ~airline, ~airway, air line, main cabin, business class, first class, premium economy, economy class, one way, nonstop",
      "hotel stay":
        "hotel, hostel, resort, motel, airbnb, vrbo, ryokan, night stay, king room, queen room, double room, guest room, ~suite, ~inn, accommodation, lodging, ~marriott, ~hilton, ~hyatt",
      "package holiday": "cruise, vacation package, guided tour, excursion, ~tour",
      "car rental": "rental car, car hire",
      "rail pass": "jr pass, eurail, interrail",
      "travel documents": "passport renewal, visa fee, travel insurance, esim",
    },
  },
  {
    name: "travel gear",
    category: "travel",
    durable: {
      suitcase:
        "luggage, carry on, ~spinner, samsonite, rimowa, travelpro, duffel, duffle, duffel bag, weekender, koffer",
    },
    accessories: {
      "travel accessory":
        "packing cube, travel adapter, plug adapter, neck pillow, travel pillow, passport holder, luggage tag, toiletry bag, luggage scale, sleep mask",
    },
  },
  {
    name: "transport",
    category: "transport",
    words: "commute, commuting, transportation",
    essential: {
      fuel: "gasoline, petrol, diesel, unleaded, ev charging, ~gas, ~fuel",
      fare: "bus pass, transit pass, metro card, metrocard, train ticket, bus ticket, rail ticket, travelcard, subway pass, monthly pass, parking, toll, oyster card, presto card, clipper card, transit card, railcard, commuter pass",
    },
    other: { ride: "~ride, taxi, ~uber, lyft, uberx, rideshare" },
  },
  {
    name: "car",
    category: "transport",
    words: "car part, vehicle, automotive",
    essential: {
      "car maintenance":
        "oil change, motor oil, engine oil, oil filter, brake pad, brake rotor, wiper blade, wiper, tire, tyre, spark plug, car battery, coolant, antifreeze, washer fluid, headlight bulb, car repair, car service, wheel alignment, alternator, vehicle registration, car registration, registration renewal, road tax, vehicle inspection, ~inspection, mot test, smog check, roadside assistance, ice scraper, tire chain",
    },
    durable: {
      "jump starter": "jumper cable",
      "tire inflator": "tyre inflator",
      "roof rack": "roof box, cargo box",
    },
    other: {
      "car accessory":
        "car mod, floor mat, seat cover, car wax, car wash, alloy wheel, spoiler, exhaust, coilover, car stereo",
    },
  },
  {
    name: "subscriptions",
    category: "subscriptions",
    words: "membership, annual plan, monthly plan",
    other: {
      "streaming service":
        "~streaming, netflix, hulu, disney plus, hbo, spotify, youtube premium, apple music, paramount plus, crunchyroll, ~audible, game pass, playstation plus, prime membership, kindle unlimited",
      software:
        "~app, ~license, creative cloud, photoshop, lightroom, microsoft 365, office 365, vpn, nordvpn, antivirus, icloud, dropbox, chatgpt, cloud storage, web hosting, domain name, ~plugin",
      "subscription box": "patreon, substack",
    },
  },
  {
    name: "gifts",
    category: "gifts",
    words: "present",
    other: {
      "gift card": "!gift card, !egift, gift certificate, gift voucher",
      flowers: "~flower, bouquet, dozen rose",
      "card and wrapping": "greeting card, birthday card, wrapping paper, gift wrap, gift basket",
      donation: "charity",
    },
  },
  {
    name: "bills",
    category: "bills",
    essential: {
      utilities:
        "electricity, electric bill, gas bill, water bill, energy bill, internet bill, phone bill, broadband, phone plan, mobile plan, prepaid plan, mint mobile, data plan",
    },
  },
  { name: "insurance", category: "insurance", essential: { insurance: "insurance premium" } },
  {
    name: "taxes",
    category: "taxes",
    essential: { "tax bill": "council tax, property tax, income tax, estimated tax, tax payment" },
  },
  {
    name: "loans",
    category: "loans",
    essential: { "loan payment": "loan repayment, student loan, car loan, car payment, lease payment" },
  },
  {
    name: "childcare",
    category: "childcare",
    essential: {
      childcare:
        "daycare, day care, child care, preschool, nursery school, nanny, childminder, after school care, kindercare, bright horizon, goddard school, primrose school, babysitter, school lunch, school trip",
    },
  },
  {
    name: "housing",
    category: "housing",
    essential: { rent: "~rent, rent payment, monthly rent, mortgage, hoa fee" },
  },
];
