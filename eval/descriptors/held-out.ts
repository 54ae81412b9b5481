// Invented and model-labelled, before the rules that they measure were written. Tune nothing on them.
export const HELD_OUT = `
SQ *LITTLE WREN BAKESHO Asheville NC | Little Wren Bakesho | dining, coffee
TST* OKONOMI HOUSE - CAPI SEATTLE WA | Okonomi House | dining
TST*THE GILDED OTTER New Paltz NY | The Gilded Otter | dining, alcohol
SQ *MOTH & LANTERN Duluth MN | Moth & Lantern | coffee
CASEYS #3391 ANKENY IA | Caseys; Casey's General Store | transport, groceries
KWIK TRIP 48200004820 EAU CLAIRE WI | Kwik Trip | transport, groceries
ZAXBY'S #41207 MACON GA | Zaxby's | dining
BOJANGLES 0914 GASTONIA NC | Bojangles | dining
FOOD CITY #611 KINGSPORT TN | Food City | groceries
STATERBROS112 REDLANDS CA | Stater Bros | groceries
RACETRAC2391 00023911 KENNER LA | RaceTrac | transport
LOVE'S #0412 OUTSIDE AMARILLO TX | Love's | transport
MURPHY7120ATWALMART ROLLA MO | Murphy; Murphy USA | transport
DISCOUNT-TIRE-CO AZP-14 MESA AZ | Discount Tire | transport
SPORT CLIPS TX412 PLANO TX | Sport Clips | beauty
FIREHOUSE SUBS 0882 QSR OCALA FL | Firehouse Subs | dining
TROPICAL SMOOTHIE CAFE FL 2 NAPLES FL | Tropical Smoothie Cafe | dining, coffee
PURCHASE AUTHORIZED ON 04/11 LOS COMPADRES MEXICAN RE YAKIMA WA S384102771920331 CARD 7712 | Los Compadres Mexican Re; Los Compadres Mexican | dining
CHECKCARD 0921 GOLDEN DRAGON CHINESE TOPEKA KS 24013392265001882716253 | Golden Dragon Chinese | dining
POS DEBIT HARTLEY'S FEED & SEED PARIS TN | Hartley's Feed & Seed | home, pets
DEBIT CARD PURCHASE XXXXX4410 RIVERBEND ANIMAL HOSP DAYTON OH | Riverbend Animal Hosp | pets
PY *SUMMIT SELF STORAGE 303-555-0142 CO | Summit Self Storage | housing, home, bills, other
PAR*HONEYBIRD CHICKEN - 2 TUSTIN CA | Honeybird Chicken | dining
SPO*MAMMALUCIASITALIAN FREDERICK MD | Mammaluciasitalian | dining
CLV*FADE FACTORY BARBERSH Toledo OH | Fade Factory Barbersh | beauty
IN *BRANNIGAN HEATING & A 555-0199821 PA | Brannigan Heating & A; Brannigan Heating | home
WPY*Friends of Cedar Libr 855-4693729 CA | Friends of Cedar Libr | gifts
SP TIDEWELL GOODS TIDEWELLGOODS NY | Tidewell Goods | shopping
PAYPAL *KESTRELYARN 4029357733 CA | Kestrelyarn | hobbies
CTLP*CANTEEN VENDING CHARLOTTE NC | Canteen Vending; Canteen | dining, groceries
LAZ PARKING 640112 HARTFORD CT | LAZ Parking | transport
CITY OF TACOMA PKG METER TACOMA WA | City of Tacoma Pkg Meter; City of Tacoma | transport
NTTA AUTOCHARGE 972-818-6882 TX | NTTA; NTTA Autocharge | transport
MED*ST ANNE REG MED CTR 800-555-0110 ID | St Anne Reg Med Ctr | health
WESTLAKE FAMILY DENTISTR WESTLAKE OH | Westlake Family Dentistr | health
DR PAULA RENNICK OD BEND OR | Dr Paula Rennick OD; Dr Paula Rennick | health
LUCKY NAIL & SPA CHANDLER AZ | Lucky Nail & Spa | beauty
ABC FINE WINE/SPIRITS 188 SARASOTA FL | ABC Fine Wine; ABC Fine Wine & Spirits | alcohol
SQ *IRON GOAT BREWING C Spokane WA | Iron Goat Brewing; Iron Goat Brewing C | alcohol, dining
HARKINS TEMPE MARKETPL TEMPE AZ | Harkins; Harkins Theatres | entertainment
DAVE & BUSTERS #71 PWC ORLANDO FL | Dave & Buster's | entertainment, dining
BURLINGTON STORES 1043 YONKERS NY | Burlington | clothing, shopping
OLLIES BARGAIN OUTLET 220 YORK PA | Ollie's Bargain Outlet | shopping
PET SUPPLIES PLUS 4102 LIVONIA MI | Pet Supplies Plus | pets
NAPA STORE 3391002 BOZEMAN MT | NAPA; NAPA Auto Parts | transport
U-HAUL MOVING & STORAGE O RENO NV | U-Haul | transport, home, housing
NELNET LOAN SERV STUDNTLOAN PPD ID: 1840748903 | Nelnet | loans
TOYOTA FINANCIAL RETAIL_PAY 0412 WEB ID: 9000112233 | Toyota Financial | loans
ERIE INS GROUP DES:ERIEXPSPAY ID:Q0412 INDN:R PATEL | Erie Ins Group; Erie Insurance | insurance
FRANCHISE TAX BO DES:PAYMENTS ID:88120 | Franchise Tax Bo; Franchise Tax Board | taxes
LITTLE ACORNS LEARNING CE 555-0134 VA | Little Acorns Learning Ce | childcare, education
PUGET SOUND ENER BILLPAY 8882255773 WA | Puget Sound Ener; Puget Sound Energy | bills
CRICKET WIRELESS 855-246-2461 FL | Cricket Wireless | bills
FUBOTV INC 844-441-3826 NY | Fubo; FuboTV | subscriptions
MIDJOURNEY INC. SOUTH SAN FRA CA | Midjourney | subscriptions
QUINCE HTTPSWWW.QUIN CA | Quince | clothing, shopping
TRU BY HILTON FARGO FARGO ND | Tru by Hilton; Hilton | travel
SUPER 8 MOTEL KEARNEY NE | Super 8 | travel
ALLEGNT AIR,KX29TB 702-5058888 NV | Allegiant; Allegiant Air; Allegnt Air | travel
THE CORNER POCKET WILLIAMSBURG VA | The Corner Pocket | dining, alcohol, entertainment
J & R ENTERPRISES LAREDO TX | J & R Enterprises | other
SQ *DANIELLE OKAFOR gosq.com GA | Danielle Okafor | other
NEXT LEVEL MARTIAL ARTS TIGARD OR | Next Level Martial Arts | fitness
SHELL BEACH SURF SHOP PISMO BEACH CA | Shell Beach Surf Shop | fitness, clothing
CARNICERIA LA ESPERANZA FRESNO CA | Carniceria La Esperanza | groceries
SUNRISE DONUTS LONG BEACH CA | Sunrise Donuts | dining, coffee
CRUMBL* FORT UNION 8014101313 UT | Crumbl; Crumbl Cookies | dining
SCOOTER'S COFFEE #612 OMAHA NE | Scooter's Coffee | coffee
MISTER CAR WASH #1408 TUCSON AZ | Mister Car Wash | transport
USPS PO 0567890221 BOISE ID | USPS | other
CARD PAYMENT TO THE RED LION ON 14-03-2026 | The Red Lion | dining, alcohol
CARD PAYMENT TO FARMFOODS,12.40 GBP, RATE 1.00/GBP ON 02-05-2026 | Farmfoods | groceries
Zettle_*Hedgerow Coffee C Stroud GBR | Hedgerow Coffee; Hedgerow Coffee C | coffee
SumUp *Kwame Cuts Croydon GBR | Kwame Cuts | beauty
SUMUP *PLOT NINE BRIGHTON GB | Plot Nine | dining
4417 09JAN26 C , GAILS BAKERY , LONDON GB | Gail's; Gail's Bakery | dining, coffee
B&M 412 - WIGAN WIGAN GB | B&M | shopping
THE WORKS CD 4417 | The Works | books, hobbies
TOOLSTATION LTD BRIDGWATER GBR | Toolstation | home
MFG HOLLOWAY ROAD LONDON N7 | MFG; MFG Holloway Road | transport
STAGECOACH BUS STOCKPORT GBR | Stagecoach; Stagecoach Bus | transport
GWR SWINDON SST SWINDON | GWR | transport
NCP LIMITED NOTTINGHAM GBR | NCP | transport
TOBY CARVERY 118233 EXETER | Toby Carvery | dining
OCEAN FISH BAR ON 11 FEB CLP | Ocean Fish Bar | dining
SPICE OF BENGAL TANDOORI READING GBR | Spice of Bengal Tandoori | dining
NISA LOCAL SWANSEA GB | Nisa; Nisa Local | groceries
PATEL NEWS & OFF LICENCE LEICESTER | Patel News & Off Licence | groceries, alcohol
CARD FACTORY 0831 DERBY GB | Card Factory | gifts
DIRECT DEBIT PAYMENT TO SEVERN TRENT WATER REF 8821004412, MANDATE NO 0007 | Severn Trent; Severn Trent Water | bills
ADMIRAL INSURANCE P44120981 DDR | Admiral; Admiral Insurance | insurance
L B HACKNEY COUNCIL TAX 60012881 DD | L B Hackney Council Tax; L B Hackney Council | taxes
BUSY BEES DAY NURSERY LICHFIELD | Busy Bees; Busy Bees Day Nursery | childcare
THE GYM GROUP 0300 303 4800 GB | The Gym; The Gym Group | fitness
VUE BSL LTD LONDON GBR | Vue | entertainment
NATIONAL TRUST SWINDON GBR | National Trust | entertainment, gifts
NEW LOOK RETAILERS 1412 CARDIFF | New Look | clothing
NYX*Tesco Air Water LONDON GBR | Tesco; Tesco Air Water | transport, groceries
DOJO*THE PICKLED HERRING WHITBY GBR | The Pickled Herring | dining
CENTRA RANELAGH DUBLIN 6 IE | Centra | groceries
VDP-APPLEGREEN M1 LUSK | Applegreen | transport
Kartenzahlung BAECKEREI HOLZAPFEL//Kassel/DE 2026-02-11T07:41:10 KFN 1 VJ 2812 | Baeckerei Holzapfel | dining, groceries
TEGUT FILIALE 2214//FULDA/DE | tegut | groceries
DEICHMANN SCHUHE 0412 SAGT DANKE | Deichmann | clothing
JET-TANKSTELLE 4411 BOCHUM DE | JET; Jet-Tankstelle | transport
SumUp *Eiscafe Venezia Trier DE | Eiscafe Venezia | dining, coffee
LOEWEN-APOTHEKE DR. KRAUS ULM | Loewen-Apotheke; Loewen-Apotheke Dr. Kraus | health
GETRAENKE HOFFMANN 221 POTSDAM DE | Getränke Hoffmann; Getraenke Hoffmann | alcohol, groceries
SEPA-Lastschrift HUK-COBURG Kfz-Versicherung 441/120 | HUK-Coburg | insurance
toom BM Giessen GIESSEN DEU | toom; toom Baumarkt | home
WIRTSHAUS ZUM HIRSCHEN FREIBURG DE | Wirtshaus zum Hirschen | dining
BIPA DANKT 0441 GRAZ AT | Bipa | household, beauty
Coop-4412 Bern Wankdorf | Coop | groceries
CB PICARD SA 0412 11/02/26 | Picard | groceries
PAIEMENT PAR CARTE X4410 LE FOURNIL DE JULES NANT 14/03 | Le Fournil de Jules | dining, groceries
CARTE 12/03/26 PHIE DU MARCHE CB*4410 | Phie du Marche | health
FACTURE CARTE DU 090326 LE PETIT ZINC CARTE 4974XXXXXXXX4410 | Le Petit Zinc | dining
CB AUTOROUTES ASF VEDENE 02/08 | Autoroutes ASF; ASF | transport
CB KIABI LILLE 21/01 | Kiabi | clothing
PRLV SEPA MAIF VIE 441209 | MAIF | insurance
PRLV SEPA DGFIP IMPOT PRELEVEMENT A LA SOURCE | DGFiP | taxes
COMPRA TARJ. 5540XXXXXXXX4410 CERVECERIA EL TIGRE-MADRID | Cerveceria El Tigre | dining, alcohol
PAGO MOVIL EN FRUTERIA HNOS GOMEZ, SEVILLA ES, TARJ. :*441012 | Fruteria Hnos Gomez | groceries
CONSUM V. BENIMACLET VALENCIA ES | Consum | groceries
E.S. LOS OLIVOS JAEN ES | E.S. Los Olivos | transport
PAGAMENTO POS PASTICCERIA BELLINI BOLOGNA ITA | Pasticceria Bellini | dining, coffee
AUTOGRILL 0412 SECCHIA OVEST MODENA IT | Autogrill | dining
EUROSPIN LECCE ITA | Eurospin | groceries
TABACCHERIA N.14 TORINO IT | Tabaccheria | shopping, other
BEA, Betaalpas CCV*SLAGERIJ DE WIT,PAS041 NR:CT441209, 14.03.26/11:02 HAARLEM | Slagerij de Wit | groceries
Gall & Gall 4412 GRONINGEN NLD | Gall & Gall | alcohol
BCK*Eetcafe De Zwaan LEIDEN NLD | Eetcafe De Zwaan | dining
Praxis 2210 Zwolle ZWOLLE NLD | Praxis | home
Kortköp 260412 MAX BURGERS 2014 UMEA | Max; Max Burgers | dining
KIWI 412 GRUNERLOKKA OSLO NO | Kiwi | groceries
ZAKUP PRZY UZYCIU KARTY PIEKARNIA POD LIPA KRAKOW PL | Piekarnia Pod Lipa | dining, groceries
COMPRA 4410 PASTELARIA ALVORADA BRAGA | Pastelaria Alvorada | dining, coffee
VISA DEBIT PURCHASE CARD 4410 BWS LIQUOR 2214 NEWTOWN | BWS; BWS Liquor | alcohol
SQ *TWO MAGPIES ESPRESS Fitzroy VI AUS Card xx4410 Value Date: 12/03/2026 | Two Magpies Espress | coffee
ZLR*Banh Mi Saigon Marrickville AU | Banh Mi Saigon | dining
GUZMAN Y GOMEZ PENRITH NSW AUS | Guzman y Gomez | dining
PRICELINE PHARMACY GEELONG VIC | Priceline Pharmacy | health
TRANSPORTFORNSW TAP SYDNEY AUS | Transport for NSW | transport
SUPERCHEAP AUTO CAIRNS QLD | Supercheap Auto | transport
LS Saltbush Provedore Mudgee AU | Saltbush Provedore | groceries, dining
BAKERS DELIGHT SUBIACO WA AUS | Bakers Delight | dining, groceries
SMP*Harbourside Physio Manly AU | Harbourside Physio | health
EFTPOS DUNN & DAUGHTERS TOOWOOMBA AU | Dunn & Daughters | other
PAK N SAVE RICCARTON CHRISTCHURCH NZ | Pak'nSave | groceries
Z ENERGY TAUPO TAUPO NZL | Z; Z Energy | transport
REAL CDN SUPERSTORE #1541 REGINA SK | Real Canadian Superstore; Real Cdn Superstore | groceries
JEAN COUTU #112 LAVAL QC | Jean Coutu | health
DEPANNEUR BEAUBIEN MONTREAL QC | Depanneur Beaubien | groceries
BOSTON PIZZA # 214 RED DEER AB | Boston Pizza | dining
WINNERS 312 GUELPH ON | Winners | clothing, shopping
NTUC FAIRPRICE-BEDOK SINGAPORE SG | FairPrice; NTUC FairPrice | groceries
PICK N PAY FAM KENILWORTH CAPE TOWN ZA | Pick n Pay | groceries
PAG*AcougueBoiNobre CURITIBA BRA | AcougueBoiNobre | groceries
FARM GUADALAJARA 1120 ZAPOPAN MX | Farm Guadalajara; Farmacia Guadalajara; Farmacias Guadalajara | health
`;
