// Invented and model-labelled. A line is a descriptor, the names that count as clean, and the categories that are right.
export const TUNING = `
SQ *COPPER KETTLE CREAME Cedar Rapids IA | Copper Kettle Creame | dining
SQ *FERN & FABLE San Luis Obis CA | Fern & Fable | books
TST* BARLOW'S - DOWNTOWN GRAND RAPIDS MI | Barlow's | dining
TST*NORTHSIDE MARKET Fort Collins CO | Northside Market | dining
TST* SUNNY SIDE CAFE 00012 OVERLAND PARK KS | Sunny Side Cafe | coffee, dining
UEP*HUNAN GARDEN FLUSHING NY | Hunan Garden | dining
FSP*OLD MILL TAP HOUSE EAST LANSING MI | Old Mill Tap House | dining
MAVERIK #5521 OGDEN UT | Maverik | transport
KUM&GO 0412R WAUKEE IA | Kum & Go | transport, groceries
CUMBERLAND FARMS 6712 NASHUA NH | Cumberland Farms | transport, groceries
SCHNUCKS LADUE SAINT LOUIS MO | Schnucks | groceries
WEIS MARKETS 142 LANCASTER PA | Weis; Weis Markets | groceries
INGLES MARKETS #91 HENDERSONVILL NC | Ingles; Ingles Markets | groceries
KROGER FUEL #4412 LEXINGTON KY | Kroger | transport
SPORTSMANS WAREHOU 214 KALISPELL MT | Sportsman's Warehouse | fitness
NOTHING BUNDT CAK FRISCO TX | Nothing Bundt Cakes | dining
MOD PIZZA ISSAQUAH ISSAQUAH WA | MOD Pizza | dining
EL POLLO LOCO 3412 VAN NUYS CA | El Pollo Loco | dining
LONGHORN STEAK 0125412 DOTHAN AL | LongHorn Steakhouse | dining
TAKE 5 OIL CHANGE #412 MOBILE AL | Take 5; Take 5 Oil Change | transport
LES SCHWAB TIRES #0412 SALEM OR | Les Schwab; Les Schwab Tire Center | transport
EUROPEAN WAX CENTER 041 BOCA RATON FL | European Wax Center | beauty
HARBOR LIGHT GROCERYPORTLAND ME | Harbor Light Grocery | groceries
BLUE DOOR NOODLE HOUBROOKLYN | Blue Door Noodle Hou | dining
POINT OF SALE WITHDRAWAL TONY'S AUTO BODY ELK GROVE CA US | Tony's Auto Body | transport
CARD PURCHASE WITH PIN 03/14 GREEN LEAF CLEANERS WHITE PLAINS NY CARD 2231 | Green Leaf Cleaners | household
POS WD ORCHARD HILL VETERINA BOWLING GREEN KY | Orchard Hill Veterina | pets
CHECKCARD 0704 LAKESIDE CHIROPRAC COEUR D ALENE ID 2449215 | Lakeside Chiroprac | health
CHURCH STREET PARTNERS BURLINGTON VT | Church Street Partners | other
MARKET STREET OPTICAL YORK PA | Market Street Optical | health
POLISHED NAIL BAR MILWAUKEE WI | Polished Nail Bar | beauty
CANYON KITCHEN CABINETS ST GEORGE UT | Canyon Kitchen Cabinets | home
THAI ORCHID CAFE KLAMATH FALLS OR | Thai Orchid Cafe | dining
WAGS TO RICHES DOG GROOM 555-0101 NJ | Wags to Riches Dog Groom | pets
FIRST BAPTIST CHURCH 555-0123 TN | First Baptist Church | gifts
TRAVIS COUNTY TAX OFFICE AUSTIN TX | Travis County Tax Office | taxes
CITY OF BOISE UTIL 208-555-0100 ID | City of Boise Util | bills
MOHELA DES:QDR ID:00412 INDN:A SMITH | MOHELA | loans
HONDA PMT 8004451358 PPD ID: A953472715 | Honda Financial | loans
TRUPANION 888-733-2685 WA | Trupanion | insurance, pets
BRGHTWHL* SUNNY DAYS 555-0100 CA | Sunny Days; Brightwheel | childcare
GLOSS* KAYLA M STUDIO 555-0199 NY | Kayla M Studio | beauty
EB *AUTUMN LANTERN WALK 8014137200 CA | Autumn Lantern Walk | entertainment
YSI*THE RESERVE AT OAK 555-0188 GA | The Reserve at Oak | housing
PADDLE.NET* TIMEGLASS LONDON GBR | Timeglass | subscriptions
PERPLEXITY.AI SAN FRANCISCO CA | Perplexity | subscriptions
SP MOSSWOOD HTTPSMOSSWOOD CO | Mosswood | other
PAYPAL *BOMBAS 4029357733 NY | Bombas | clothing
KD HOLDINGS LLC WILMINGTON DE | KD Holdings | other
MARLOWE PINEVILLE NC | Marlowe | other
SQ *BLOOM Portland OR | Bloom | other
TARGET SPORTS ARCHERY WACO TX | Target Sports Archery | fitness
GUESS WHO PRODUCTIONS BURBANK CA | Guess Who Productions | other
HAMPTON JITNEY SOUTHAMPTON NY | Hampton Jitney | transport
HOME2 SUITES TULSA TULSA OK | Home2 Suites | travel
RED ROOF INN 0412 ERIE PA | Red Roof Inn | travel
CARD PAYMENT TO THE KINGS ARMS ON 02-06-2026 | The Kings Arms | dining
CARD PAYMENT TO HERON FOODS LTD ON 11-01-2026 | Heron Foods | groceries
LONDIS HIGH ST ILFORD GBR | Londis | groceries
ONE STOP 1412 TELFORD GB | One Stop | groceries
TESCO PFS 4412 MILTON KEYNES | Tesco | transport
MATALAN 0412 STOKE-ON-TRENT GB | Matalan | clothing
SumUp *Seaview Fish Bar Great Yarmout GBR | Seaview Fish Bar | dining
Zettle_*Wildflour Bakehou Frome | Wildflour Bakehou | dining
NOOK DESIGN LONDON NW10 GBR | Nook Design | other
ASHBY ROAD DENTAL LOUGHBOROUGH | Ashby Road Dental | health
SCOTRAIL GLASGOW QUEEN ST | ScotRail | transport
OVO ENERGY 44120981 DDR | OVO Energy | bills
LITTLE OWLS DAY NURSERY SHREWSBURY | Little Owls Day Nursery | childcare
2231 14FEB26 D , HARROW LAUNDERETTE , HARROW GB | Harrow Launderette | household
VDC-MURPHYS BUTCHERS | Murphys Butchers | groceries
STADTBAECKEREI KUEHN//Luebeck/DE | Stadtbaeckerei Kuehn | dining
girocard TIERARZTPRAXIS DR. WOLF MAINZ | Tierarztpraxis Dr. Wolf | pets
NORMA SAGT DANKE 4412 FUERTH | Norma | groceries
TEDI FIL. 4412 ESSEN DE | TEDi | shopping
PARKHAUS AM THEATER BIELEFELD DE | Parkhaus am Theater | transport
SEPA-Lastschrift Techniker Krankenkasse Beitrag 0412 | Techniker; Techniker Krankenkasse | insurance
MPREIS FIL. 412 INNSBRUCK AT | MPreis | groceries
CB BOUCHERIE DU THEATRE ANGERS 04/05 | Boucherie du Theatre | groceries
CB BRICOMARCHE VANNES 18/04 | Bricomarché | home
CB GRAND FRAIS 12/06 | Grand Frais | groceries
PRLV SEPA FREE MOBILE 4412 | Free Mobile | bills
CB SARL LEMOINE 03/03 | Lemoine; Sarl Lemoine | other
PAGO MOVIL EN PANADERIA LA ESPIGA, GRANADA ES | Panaderia La Espiga | dining
COMPRA TARJ. 4412XXXXXXXX2231 FARMACIA DEL MERCADO-ZARAGOZA | Farmacia del Mercado | health
AHORRAMAS 412 GETAFE ES | Ahorramás | groceries
PAGAMENTO POS TRATTORIA DA GINO FIRENZE ITA | Trattoria Da Gino | dining
CALZEDONIA VERONA IT | Calzedonia | clothing
CCV*KAPSALON MIRJAM DELFT NLD | Kapsalon Mirjam | beauty
Dirk vdBroek fil4412 ALMERE NLD | Dirk | groceries
Kortköp 260301 APOTEK HJARTAT LUND | Apotek Hjärtat | health
PLATNOSC KARTA KWIACIARNIA ROZA POZNAN PL | Kwiaciarnia Roza | gifts
SQ *SALT AND SOIL Byron Bay NS AUS | Salt and Soil | dining
RED ROOSTER DUBBO NSW AUS | Red Rooster | dining
LIQUORLAND 4412 BALLARAT VIC | Liquorland | alcohol
MITRE 10 MEGA NELSON NZL | Mitre 10 MEGA; Mitre 10 | home
LINKT MELBOURNE AUS | Linkt | transport
ZLR*Laneway Espresso Hobart AU | Laneway Espresso | coffee
FOOD BASICS 612 HAMILTON ON | Food Basics | groceries
LONDON DRUGS 41 KELOWNA BC | London Drugs | health
IFD*CANTINHO DA VO SAO PAULO BRA | Cantinho Da Vo | dining
RUSTY ANCHOR TAVERN OURAY CO | Rusty Anchor Tavern | dining
MILLER'S HARDWARE PAOLI IN | Miller's Hardware | home
SQ *QUIET FOX Hana HI | Quiet Fox | other
SQ *BRAMBLE & OAK Sisters OR | Bramble & Oak | other
TST* PELICAN PERCH ABITA SPRINGS LA | Pelican Perch | dining
NORTHWOODS OUTFITTERS GREENVILLE JC ME | Northwoods Outfitters | fitness
TWIN PINES MOTEL MOUNT CARROLL IL | Twin Pines Motel | travel
ALDER & ASH BIG SKY MT | Alder & Ash | other
PRAIRIE VET CLINIC ELORA ON | Prairie Vet Clinic | pets
SMITH'S FOOD #4412 PROVO UT | Smith's; Smith's Food | groceries
FRYS-FOOD-DRG #041 TEMPE AZ | Fry's; Fry's Food and Drug | groceries
GIANT 6412 CAMP HILL PA | Giant | groceries
RALEY'S #412 FOLSOM CA | Raley's | groceries
PILOT_00412 GARY IN | Pilot | transport
SINCLAIR 41209 CODY WY | Sinclair | transport
HARDEES 1504412 ROLLA MO | Hardee's | dining
CARLS JR 7412 CHINO CA | Carl's Jr | dining
WHITE CASTLE 050041 CICERO IL | White Castle | dining
NOODLES & CO 412 EDINA MN | Noodles & Company | dining
PF CHANGS #4120 POS TULSA OK | P.F. Chang's | dining
STEAK-N-SHAKE#0412 Q99 PEORIA IL | Steak 'n Shake | dining
FIRESTONE41209 AKRON OH | Firestone | transport
AT HOME STORE 412 PLANO TX | At Home | home
FLOOR AND DECOR 141 MESA AZ | Floor & Decor; Floor and Decor | home
SCHEELS ALL SPORTS FARGO ND | Scheels | fitness
FAMOUSFOOTWEAR#4120 BEND OR | Famous Footwear | clothing
PUBLIC STORAGE 24120 800-567-0759 TX | Public Storage | other, housing
CANDLEWOOD SUITES MINOT ND | Candlewood Suites | travel
WE ENERGIES PAYMENT PPD ID: 13904762 | We Energies | bills
AMERICAN FAMILY INS 800-692-6326 WI | American Family Insurance; American Family Ins | insurance
CARD PAYMENT TO WENZELS THE BAKERS,4.10 GBP, RATE 1.00/GBP ON 09-01-2026 | Wenzel's; Wenzels the Bakers | dining
HARVESTER 412098 REDDITCH | Harvester | dining
THE RANGE PLYMOUTH GB | The Range | home, shopping
THE CROWN INN CHIPPING NORT GBR | The Crown Inn | dining, travel
COTSWOLD OUTDOOR KESWICK | Cotswold Outdoor | fitness
SumUp *Moorland Bakes Hebden Bridge GBR | Moorland Bakes | dining
GOLDEN FRY ON 04 MAR BCC | Golden Fry | dining
WELCOME BREAK KFC OXFORD | Welcome Break; KFC | dining, transport
BRIDGE ST NEWS BAKEWELL GB | Bridge St News | groceries
ANGLIAN WATER SERVS 4412098 DD | Anglian Water | bills
METZGEREI HUBER MIESBACH DE | Metzgerei Huber | groceries
GASTHOF ZUR POST BAD TOELZ DE | Gasthof zur Post | dining
STERN-APOTHEKE GOSLAR | Stern-Apotheke | health
Kartenzahlung MUELLER GMBH & CO.KG//ULM/DE | Müller; Mueller | household
NAH UND GUT 4412 CELLE | Nah und Gut | groceries
hagebaumarkt Lemgo LEMGO DEU | hagebaumarkt | home
SEPA-Lastschrift Stadtwerke Bochum GmbH Abschlag 04/26 | Stadtwerke Bochum | bills
FACTURE CARTE DU 140226 CHEZ MARGOT CARTE 4974XXXXXXXX2231 | Chez Margot | dining
PAIEMENT PAR CARTE X2231 TABAC DU PORT SETE 04/07 | Tabac du Port | other, shopping
CARTE 02/05/26 GIFI CB*2231 | GiFi | shopping
CARTE 09/05/26 BIOCOOP RENNES CB*2231 | Biocoop | groceries
PRLV SEPA HARMONIE MUTUELLE 4412 | Harmonie Mutuelle | insurance
BAR LOS AMIGOS RONDA ES | Bar Los Amigos | dining
ESTANCO N 4 LUGO ES | Estanco | other, shopping
PIZZERIA IL FARO TROPEA IT | Pizzeria Il Faro | dining
PAGAMENTO POS TIGOTA PADOVA ITA | Tigotà | household
BEA, Betaalpas Bakkerij Smit,PAS112 NR:4412AB, 02.02.26/08:14 EDAM | Bakkerij Smit | dining
Hoogvliet 412 LEIDEN NLD | Hoogvliet | groceries
MENY STORO OSLO NO | Meny | groceries
HUNGRY WOMBAT CAFE QUEENSTOWN TAS | Hungry Wombat Cafe | coffee
SQ *DRIFTWOOD Lorne AU | Driftwood | other
VISA DEBIT PURCHASE CARD 2231 TERRYWHITE CHEMMART NOOSA | TerryWhite Chemmart | health
SMP*Ridgeline Cycles Bright AU AUS Card xx2231 Value Date: 02/02/2026 | Ridgeline Cycles | fitness
COUNTDOWN PONSONBY AUCKLAND NZ | Countdown; Woolworths | groceries
HOME HARDWARE 4412 PERTH ON | Home Hardware | home
HARVEY'S #2412 OSHAWA ON | Harvey's | dining
CHECKERS HYPER SANDTON ZA | Checkers; Checkers Hyper | groceries
`;
