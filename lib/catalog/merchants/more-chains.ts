import type { Category } from "@/lib/catalog/categories";

/**
 * What OpenStreetMap's index lacks: services with no shop, those that send bills, and the short forms of banks. A group
 * for each, its name first. `=` marks everyday words, which count only as the whole name.
 */
export const MORE_CHAINS: Partial<Record<Category, string>> = {
  groceries: `Real Canadian Superstore, real cdn superstore, rcss; Co-op; Nisa; Stater Bros; =Factor, factor75; EveryPlate
    Green Chef; Hungryroot; Imperfect Foods; ButcherBox; Daily Harvest; Marley Spoon; Mindful Chef; Abel & Cole; =Riverford
    Milk & More; =Oda; Mathem; Knuspr; Rohlik; BigBasket; Blinkit; Zepto; Schwan's; Omaha Steaks; Nuts.com; NTUC FairPrice, ntuc`,
  dining: `Too Good To Go, toogoodtogo, tgtg; ezCater; ChowNow; =Slice, slicelife; Takeaway.com; Pyszne; Talabat; HungryPanda
    Fantuan; Aramark; Sodexo; =Compass Group; Eurest; Chartwells; Delaware North; HMSHost; =Selecta; 365 Market, 365 retail
    Greene King; Mitchells & Butlers; =Stonegate; Crumbl; Carl's Jr; Hardee's; =Checkers, rallys; Chuck E. Cheese`,
  alcohol: "Wine.com; Laithwaites; Virgin Wines; Vivino; Beer52; BWS; Liquorland; The Beer Store, beer store",
  household:
    "Who Gives A Crap; =Smol; Blueland; CSC ServiceWorks, csc servicework; Molly Maid; Merry Maids; Helpling",
  home: `TaskRabbit; Thumbtack; =Angi; Houzz; Terminix; Orkin; TruGreen; ADT, adt security; SimpliSafe; Vivint; Ruggable
    Purple Innovation; Emma Sleep; Westwing; Home24; ManoMano; Temple & Webster; Build.com; Roto-Rooter`,
  electronics:
    "Scan Computers; Overclockers; AO.com, ao retail; Alternate.de; Notebooksbilliger; LDLC; PcComponentes; Kogan; Digi-Key; Adafruit",
  clothing: `ThredUp; The RealReal; Rent the Runway; Nuuly; =Revolve; Fashion Nova; PrettyLittleThing; Gymshark; Bombas; Vuori; =Skims
    Rothy's; Bonobos; Lands' End; Net-a-Porter; SSENSE; =Boden; =About You; Bonprix; La Redoute; Veepee; Wehkamp; =The Iconic; Myntra
    Boozt; Sellpy; Nordstrom Rack; Burlington Stores; New Look`,
  beauty:
    "Ipsy; Birchbox; Dollar Shave Club, dollar shave; Cult Beauty; Beauty Bay; Notino; Flaconi; Treatwell; Fresha; Booksy; StyleSeat; Vagaro",
  health: `GoodRx; Express Scripts; OptumRx; Teladoc; Talkspace; Zocdoc; Hims & Hers, hims; 1-800 Contacts; Zenni; Doctolib; DocMorris
    Shop Apotheke; Pharmacy2U; MinuteClinic; CityMD; Noom; Myprotein`,
  fitness: `The Gym Group, the gym ltd; Zwift; =Whoop; Mindbody; Urban Sports Club; Wellhub, gympass; =Life Time, lifetime fitness, ltf life time
    Crunch Fitness, crunch fit; David Lloyd; Virgin Active; =Everyone Active; Playtomic; GolfNow; RunSignup; =Backcountry; =Wiggle`,
  books:
    "Book Depository; Better World Books; World of Books; Booktopia; Bokus; Medimops; =Blackwell's; =Scholastic",
  education:
    "=Pearson; McGraw-Hill; Cengage; Quizlet; Codecademy; Pluralsight; DataCamp; Preply; italki; Outschool; Rosetta Stone; College Board; ParentPay",
  entertainment: `Vivid Seats; TickPick; Viagogo; Ticketek; TicketSwap; Skiddle; Dice.fm; Resident Advisor; Etix; TodayTix; Ubisoft
    Electronic Arts; Xsolla; Itch.io; Instant Gaming; Six Flags; =Cedar Point; SeaWorld; Legoland; Disneyland; Universal Studios
    Vue, vue cinemas; Dave & Buster's; English Heritage; National Trust`,
  hobbies:
    "Cricut; Shutterfly; Snapfish; CEWE; Ravelry; TCGplayer; Cardmarket; BrickLink; Discogs; Gear4music; =Ancestry",
  gambling: `Sky Bet, sky betting; Betway; Bwin; Betclic; Winamax; Sportsbet; Bovada; Underdog Fantasy; Jackpocket; National Lottery
    Postcode Lottery; FDJ; Svenska Spel; Veikkaus; Norsk Tipping`,
  subscriptions: `Fubo, fubotv; =Philo; Starz; =Showtime; BritBox; Mubi; Viaplay; Videoland; Canal+, canal plus; ESPN+, espn plus; =Plex, plexinc
    Discovery+, discovery plus; Kayo, kayo sports; Stan.com.au; SoundCloud; Qobuz; Storytel; BookBeat; Scribd; Everand; Blinkist; Vimeo
    Midjourney; Perplexity; ElevenLabs; Cursor AI; Replit; GitLab; Atlassian; Netlify; Vultr; OVHcloud, ovh; IONOS; =Strato; Hostinger
    Bluehost; DreamHost; WordPress, automattic; Webflow; Fastmail; Bitwarden; LastPass; Dashlane; Surfshark; Mullvad; Norton LifeLock, nortonlifelock
    McAfee; Avast; Malwarebytes; Bitdefender; Todoist; Airtable; Calendly; Zapier; DocuSign; Autodesk; Envato; Shutterstock; YNAB
    Monarch Money; Rocket Money; =Quicken; Experian; OnlyFans; Ko-fi; =Hinge; Match.com; Snapchat; Telegram Premium; Life360; AllTrails
    MyFitnessPal; Chess.com; =The Athletic; Guardian News; =The Atlantic; =Bloomberg; =Le Monde; Der Spiegel`,
  kids: "KiwiCo; Lovevery; Tonies; Yoto; Babylist; Hanna Andersson; myToys",
  childcare:
    "Bright Horizons; Brightwheel, brghtwhl; Procare; Care.com; Sittercity; UrbanSitter; Goddard School; Primrose School",
  pets: "=Rover, rover.com; Wag Labs; The Farmer's Dog; Butternut Box; Tails.com; PetMeds, 1800petmeds; Petbarn; Pet Circle; Bitiba; VCA, vca animal",
  gifts: `Doctors Without Borders, medecins sans frontieres, arzte ohne grenzen; Save the Children; Amnesty International; Greenpeace; WWF; ACLU; ASPCA
    RSPCA; =St Jude; Cancer Research; World Vision; ActBlue; WinRed; Donorbox; Givebutter; Tithe.ly; Pushpay; Bloom & Wild; Teleflora
    FTD; Fleurop; Funky Pigeon; Thortful; Zola Registry`,
  transport: `U-Haul; AAA, aaa membership; ADAC; ANWB; RAC Motoring; NRMA; Murphy USA, murphy express; Pilot Flying J; =Love's, loves travel
    ParkWhiz; Passport Parking; Flowbird; JustPark; Parkster; Impark; SP Plus; APCOA; NCP; Q-Park; Wilson Parking; TxTag; NTTA
    HCTRA; Peach Pass; I-Pass; =Good To Go, wsdot; 407 ETR; Linkt; Dart Charge; Telepass; Via Verde; Sanef; APRR; Vinci Autoroutes; ASFINAG
    Metra; LIRR; Metro-North, mnr etix; TriMet; MARTA, marta breeze; Sound Transit; SmarTrip; TTC; GO Transit; Compass Vending; Megabus
    GWR; Avanti West Coast; ScotRail; =Southeastern, lser; Thameslink; Northern Trains; CrossCountry; Trainpal; Stagecoach; Arriva
    First Bus; Irish Rail; Leap Card; Transport for NSW, transportfornsw; HVV; RMV; MVV; VRR; KVB; Wiener Linien; ZVV; NMBS; SNCB; STIB
    De Lijn; OVpay; GVB; Navigo; Ouigo; =Italo; Trenord; ATAC; TMB; Ouibus; =Ruter; =Vy; Västtrafik; Skånetrafiken; Rejsekort; PKP; Omio
    Careem; Ola Cabs; Gojek; Tier Mobility; Nextbike; =Divvy; Ionity; Fastned; Getaround; RockAuto; Tire Rack; Autodoc`,
  travel: `Allegiant, allegiant air; =Sun Country; Breeze Airways; Porter Airlines; Air Transat; Aeromexico; Volaris; Avianca; Jet2; =Condor
    Transavia; Volotea; Icelandair; Etihad; Cathay Pacific; AirAsia; Air India; Air New Zealand, air nz; Virgin Australia; TAP Air, tap portugal
    Swiss Intl; Orbitz; Travelocity; Hotwire; Kiwi.com; eDreams; Opodo; Lastminute.com; Loveholidays; =On the Beach; Klook; HotelTonight
    Hipcamp; Recreation.gov; Royal Caribbean; Carnival Cruise; Center Parcs; Stena Line; DFDS; Viasat; Gogo Air; Airalo; Global Entry`,
  housing: `Mr. Cooper, nsm dbamr; Rocket Mortgage; PennyMac; LoanCare; Newrez; Lakeview Loan; Greystar; AvalonBay; Equity Residential
    Invitation Homes; AppFolio; RentCafe; Bilt Rent; Vonovia; Deutsche Wohnen; Foncia; OpenRent`,
  bills: `Cricket Wireless; Boost Mobile; Metro by T-Mobile, metropcs; US Cellular; Straight Talk; Tracfone; Consumer Cellular; Dish Network
    Frontier Communications, frontier comm; =Optimum; Windstream; Mediacom; =Astound; Google Fiber; Southern California Edison, so cal edison
    SDG&E; LADWP; PSE&G; PSEG; ComEd; PECO; BGE; Pepco; FPL, fpl direct; Georgia Power; Entergy; Ameren; Evergy; Eversource; DTE Energy
    Consumers Energy; CenterPoint; Atmos Energy; Nicor; TXU; Reliant Energy; Republic Services; Hydro One; Hydro-Québec; Enbridge; Fido Mobile
    Koodo; Videotron; Freedom Mobile; OVO Energy; Scottish Power; Utility Warehouse; Severn Trent; United Utilities; Southern Water
    TalkTalk; Plusnet; Hyperoptic; Lebara; Lycamobile; Tesco Mobile; =Three, h3g; Electric Ireland; Bord Gáis; AGL; Origin Energy; TPG Internet
    Aussie Broadband; 1&1, 1und1; Congstar; Freenet; EnBW; Eprimo; LichtBlick; ARD ZDF, beitragsservice; Serafe; Free Mobile; Orange SA; Sosh
    Veolia; Naturgy; Jazztel; Yoigo; Digi Spain; =Iliad; WindTre; Fastweb; Eneco; =Essent; Vitens; Odido; Proximus; Telenet; Fortum; Tibber
    Tele2; Elisa Oyj; Tauron; PGNiG`,
  insurance: `Lemonade Insurance, lemonade ins; Farmers Insurance, farmers ins; Travelers Insurance, travelers per; USAA Insurance, usaa p c
    Safeco; =Amica; Esurance; MetLife; =Prudential; Northwestern Mutual; New York Life; MassMutual; Mutual of Omaha; Primerica; Aflac
    UnitedHealthcare; Anthem Blue; Blue Shield; BCBS; Ambetter; Trupanion; Petplan; ManyPets; Asurion; Manulife; Sun Life; Direct Line
    Hastings Direct; Legal & General; Royal London; Vitality Health; esure; HUK-Coburg, huk24; Debeka; DEVK; =ERGO; Generali; Barmer; AOK
    Techniker; MAIF; MACIF; MAAF; Matmut; Groupama; Mapfre; Sanitas; Adeslas; Unipol; Zilveren Kruis; Centraal Beheer; Interpolis
    Folksam; Trygg-Hansa; Gjensidige; Tryg; PZU; AAMI; Medibank; Youi`,
  loans: `Nelnet; Navient; MOHELA; Aidvantage; Edfinancial; Sallie Mae; Dept of Education, dept education; Student Loans Company, slc receipts
    LendingClub; =Upstart; Best Egg; OneMain; Prosper Marketplace; Toyota Financial, toyota ach; Honda Financial, american honda, honda pmt
    Ford Credit; GM Financial; Hyundai Finance; Kia Finance; Nissan Finance, nmac; BMW Financial; VW Credit; Chrysler Capital; Ally Auto, ally paymt
    Santander Consumer; Credit Acceptance; Westlake Financial; Black Horse Finance; Novuna; Cofidis; Cetelem; Sofinco; Findomestic; CSN`,
  taxes: `US Treasury, usataxpymt; Canada Revenue Agency, canada revenue; Australian Taxation Office, ato payment, tax office payments
    Revenue Commissioners; Inland Revenue; DGFiP; URSSAF; AEAT; Bundeskasse`,
  shopping: `=Whatnot; DHgate; Banggood; Taobao; Wallapop; Marktplaats; Leboncoin; Kleinanzeigen; Tradera; Trade Me; Takealot; OnBuy; CDON
    Not On The High Street, notonthehighstreet; Redbubble; Zazzle; B&M`,
};
