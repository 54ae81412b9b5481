import { wordsOf } from "@/lib/base/text";

/** Each line of names may stand for one person. Plain shortenings ("Dan") need no entry. */
const NICKNAMES = [
  "robert bob bobby|william bill billy|richard dick rick|james jim jimmy|john jack|joseph joe|thomas tom",
  "michael mike|david dave|anthony tony|andrew andy drew|edward ted eddie|charles charlie chuck|stephen steve",
  "nicholas nick|jacob jake|daniel danny|lawrence larry|henry harry hank|johannes hans|francisco paco",
  "elizabeth liz beth betty|margaret maggie peggy meg|katherine catherine kate katie kathy cathy|jennifer jenny",
  "susan sue|rebecca becky|deborah debbie|patricia trish|victoria vicky|abigail abby|alexandra sasha",
]
  .flatMap((line) => line.split("|"))
  .map(wordsOf);

/** Folded. Names that are as often a month, a city or a word of advertising are left out. */
const COMMON = [
  "aaron adam adrian alan albert alex alexander alfred allen andre andreas antoine antonio arthur barry ben benjamin",
  "bernard bernd brad bradley brandon brendan brett brian bruce bruno bryan caleb calvin cameron carl carlos chad",
  "chris christian christoph christophe christopher claude colin connor craig curtis dale damien dan darren dean",
  "dennis derek didier diego dieter dirk dominic dominique donald doug douglas dylan edgar eduardo elias emil",
  "eric erik ethan etienne evan fabian fabien felix fernando florian francis francois frank franz fred frederic",
  "gabriel gary gavin geoffrey georg george gerald gerard gerhard gilles giovanni giuseppe glenn gordon graham greg",
  "gregory guillaume gunter harold hector heinz helmut henri henrik herbert holger howard hugh hugo ian igor isaac",
  "ivan jacques jamal jamie jan jared jason javier jean jeff jeffrey jens jeremy jerome jerry jesse joachim joel",
  "johan johann jon jonas jonathan jordan jorg jorge jose josh joshua juan julian julien jurgen justin kai karl",
  "keith ken kenneth kevin klaus kurt kyle lars laurent leo leon leonard liam logan louis luc luca lucas luis lukas",
  "luke manfred manuel marc marcel marco marcus mario mark markus martin mateo mathieu matt matteo matthew matthias",
  "maurice maxime maximilian michel miguel moritz nathan neil nicolas niklas nils noah norman olaf oliver olivier",
  "oscar oskar otto owen pablo paolo pascal patrick paul pedro pete peter phil philip philipp philippe pierre piotr",
  "rafael rainer ralf ralph randy raymond remi rene ricardo rob roberto roger roland rolf ron ronald ross roy russell",
  "ryan sam samuel scott sean sebastian sebastien serge sergei sergio seth shane shawn simon stefan stephane steven",
  "stuart sven terry theo theodore thierry thorsten tim timothy tobias todd tomas travis trevor tyler ulrich uwe",
  "victor vincent volker walter wayne werner wolfgang xavier yann yves zachary",
  "agnes alice alicia alison allison amanda amelia amelie amy ana andrea angela anita anja ann anna anne annette",
  "annika ashley astrid audrey aurelie ava barbara beatrice bettina birgit brenda brigitte camille carla carmen carol",
  "caroline carolyn cecile celine chantal cheryl chiara chloe christina christine cindy claire clara claudia cynthia",
  "dana daniela danielle denise diana diane donna doris dorothy eleanor elena elisa elise ella ellen elodie emilie",
  "emily emma erica erika erin esther eva evelyn fiona frances francesca francoise gabriela gabriele giulia gloria",
  "grace greta hanna hannah heather heidi heike helen helena helene helga ines ingrid irene isabel isabella isabelle",
  "jacqueline jane janet janice jasmine jeanne jessica jill joan joanna joanne johanna joyce judith judy julia julie",
  "juliette karen karin katharina kathleen kathryn katja katrin kelly kerstin kim kimberly kristen laura lauren lea",
  "leah lena leonie leslie lily linda lisa lori louise lucia lucie lucy lydia madeleine manon margot maria marie",
  "marion marta martha martina martine mary mathilde maya megan melanie melissa mia michelle monica monika monique",
  "nadia nadine nancy naomi natalia natalie natasha nathalie nicole nina nora olga olivia pamela paula pauline petra",
  "rachel renate renee rita rosa ruth sabine sabrina sally samantha sandra sandrine sara sarah sharon sheila silke",
  "silvia simone sonia sonja sophia sophie stefanie stella stephanie susanne suzanne sylvia sylvie tanja tara teresa",
  "theresa tina tracy ursula valerie vanessa vera veronica veronique wendy yvonne zoe",
  "abdul ahmad ahmed aisha akira ali amara amina amir amit ananya anil anjali arjun ayesha chen chidi deepak dmitri",
  "emeka farah fatima hana haruto hassan hiroshi hussein ibrahim imran jin jing karim kenji khalid kofi kwame layla",
  "leila mehmet mei ming mohamed mohammed muhammad mustafa neha ngozi nikhil omar pooja priya rahul raj rajesh ravi",
  "rohan sanjay sunil takeshi tariq vijay vikram wei yasmin yuki yusuf zainab",
].flatMap(wordsOf);

const GIVEN_NAMES = new Set([...COMMON, ...NICKNAMES.flat()]);

export const isGivenName = (word: string): boolean => GIVEN_NAMES.has(word);

export const areNamesOfOnePerson = (one: string, other: string): boolean =>
  NICKNAMES.some((names) => names.includes(one) && names.includes(other));
