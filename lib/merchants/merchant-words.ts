import type { Category } from "@/lib/categories";

/** Words in a merchant's name that tell its trade. Where several occur, the last one decides. */
export const TRADE_WORDS: { category: Category; words: string }[] = [
  {
    category: "coffee",
    words:
      "coffee espresso roasters roastery roasting cafe caffe kaffee koffie kahvila cafeteria tea teahouse boba",
  },
  {
    category: "dining",
    words: `restaurant restaurante ristorante restaurang ravintola restauracja bistro brasserie trattoria osteria pizzeria pizza grill
      grille diner kitchen eatery eats taqueria tacos taco burrito burger burgers sushi ramen noodle noodles pho thai curry bbq barbecue
      steakhouse smokehouse chophouse seafood oyster deli delicatessen sandwich sandwiches bagel bagels donut donuts doughnuts bakery
      bakehouse boulangerie patisserie backerei baeckerei bakkerij padaria panaderia bageri gelato creamery cantina tapas kebab doner
      falafel dumpling dumplings wok wings poke salad juice smoothie catering cuisine cucina izakaya bar pub tavern taverna saloon
      gastropub gasthaus imbiss lanchonete canteen takeaway`,
  },
  {
    category: "groceries",
    words: `grocery groceries grocer grocers supermarket supermarkt supermercado supermarche supermercato market mkt mart minimart mercado
      foods produce butcher butchers metzgerei boucherie bodega epicerie lebensmittel`,
  },
  {
    category: "alcohol",
    words: "liquor liquors wine wines winery spirits brewery brewing taproom beer distillery vinoteca",
  },
  {
    category: "transport",
    words: `taxi cab cabs transit parking parkhaus parkering toll tolls fuel petrol gasoline tankstelle gasolinera posto railway rail
      railways bus ferry auto automotive motors tire tires tyre tyres carwash towing`,
  },
  {
    category: "travel",
    words: `hotel hotels hotell hostel motel inn resort suites lodge airlines airline airways travel tours cruise cruises campground
      reisen voyages viajes`,
  },
  {
    category: "health",
    words: `pharmacy pharmacie farmacia apotheke apotheek apotek apteekki apteka drogaria chemist drugstore dental dentist dentistry
      orthodontics medical clinic hospital health physicians pediatrics dermatology optical optometry opticians chiropractic therapy
      physio zahnarzt`,
  },
  {
    category: "fitness",
    words:
      "gym fitness yoga pilates crossfit climbing bouldering golf tennis cycles cyclery bicycle bikes sporting outfitters",
  },
  {
    category: "beauty",
    words:
      "salon barber barbers barbershop hair nails beauty cosmetics skincare friseur coiffeur peluqueria massage",
  },
  {
    category: "clothing",
    words:
      "apparel clothing clothiers boutique fashion shoes footwear denim jewelers jewelry jewellery tailor",
  },
  {
    category: "home",
    words:
      "hardware furniture lumber nursery plumbing landscaping mattress appliance appliances baumarkt ferreteria interiors",
  },
  { category: "household", words: "laundry laundromat cleaners cleaning drogerie" },
  { category: "electronics", words: "electronics computer computers audio camera" },
  {
    category: "books",
    words: "books bookstore bookshop booksellers buchhandlung librairie libreria livraria comics",
  },
  { category: "education", words: "school university college tuition academy tutoring" },
  {
    category: "entertainment",
    words:
      "cinema cinemas kino theatre theater theatres museum zoo aquarium bowling arcade tickets concert festival games records karaoke",
  },
  { category: "hobbies", words: "crafts craft hobby hobbies yarn fabrics pottery guitars" },
  { category: "gambling", words: "casino lottery lotto sportsbook poker betting" },
  { category: "subscriptions", words: "subscription streaming hosting software vpn apps membership" },
  { category: "kids", words: "toys daycare childcare preschool baby kids kita" },
  { category: "pets", words: "pet pets vet vets veterinary kennel tierarzt" },
  { category: "gifts", words: "florist flowers blumen gifts charity donation foundation church spende" },
  {
    category: "housing",
    words: `rent mortgage mtg landlord apartments property properties realty hoa lettings miete hausverwaltung loyer alquiler aluguel
      affitto huur hyra husleje vuokra czynsz hypothek hypotheek hipoteca`,
  },
  {
    category: "bills",
    words: `insurance assurance versicherung verzekering seguro seguros forsakring electric electricity energy energie energia utility
      utilities water sewer telecom wireless broadband internet stadtwerke rundfunk council loan loans`,
  },
];

/** Words of the labels that banks and budgeting apps give their rows, beyond the trade words. */
export const LABEL_WORDS: { category: Category; words: string }[] = [
  { category: "dining", words: "restaurants restaurantes dining eating drink bars takeout" },
  { category: "groceries", words: "supermarkets supermercados alimentation alimentacion boodschappen" },
  { category: "transport", words: "transport transportation transporte gas rideshare" },
  { category: "travel", words: "lodging airfare holidays vacation" },
  { category: "bills", words: "bills phone cable communications" },
  { category: "entertainment", words: "entertainment movies leisure recreation" },
  { category: "subscriptions", words: "subscriptions" },
  { category: "health", words: "wellness healthcare pharmacies doctor" },
  { category: "home", words: "home" },
  { category: "housing", words: "housing" },
  { category: "education", words: "education" },
  { category: "gifts", words: "donations" },
  { category: "shopping", words: "shopping merchandise retail compras" },
];

/** So many names hold one of these that sharing it says nothing. */
export const COMMON_WORDS = `shop shops store stores online services service group international global direct supply goods center centre
  house company city town village corner main street st avenue road park north south east west central union new old big little great
  good best first blue green red black white golden royal grand sun star american national united local urban fresh daily my mr los las
  bank banque credit debit payment`;
