const NAMES = [
  `jan january januar januari jänner janv janvier ene enero gen gennaio janeiro sty stycznia tammikuuta ledna
  ianuarie ian ocak oca января янв січня січ ιανουαρίου ιαν`,
  `feb february februar februari fév févr février febrero febbraio fevereiro lut lutego helmikuuta února febr
  februarie şubat şub февраля февр лютого лют φεβρουαρίου φεβ`,
  `mar march märz mrz mars marzo março maart mrt marts marca maaliskuuta března március márc martie mart
  марта мар березня бер μαρτίου μαρ maret maerz`,
  `apr april avr avril abr abril aprile kwi kwietnia huhtikuuta dubna április aprilie nisan nis апреля апр
  квітня квіт απριλίου απρ`,
  `may mai mayo mag maggio maio mei maj maja toukokuuta května május mayıs мая травня трав μαΐου μαΐ`,
  `jun june juni juin junio giu giugno junho cze czerwca kesäkuuta června június iunie iun haziran haz июня
  июн червня черв ιουνίου ιουν`,
  `jul july juli juil juillet julio lug luglio julho lip lipca heinäkuuta července július iulie iul temmuz
  tem июля июл липня лип ιουλίου ιουλ`,
  `aug august augusti augustus août ago agosto sie sierpnia elokuuta srpna augusztus ağustos ağu августа авг
  серпня серп αυγούστου αυγ agustus aou`,
  `sep sept september septembre septiembre set settembre setembro wrz września syyskuuta září szeptember
  szept septembrie eylül eyl сентября сент вересня вер σεπτεμβρίου σεπ`,
  `oct october okt oktober octobre octubre ott ottobre out outubro paź października lokakuuta října octombrie
  ekim eki октября окт жовтня жовт οκτωβρίου οκτ`,
  `nov november novembre noviembre novembro lis listopada marraskuuta listopadu noiembrie kasım kas ноября
  нояб листопада лист νοεμβρίου νοε`,
  `dec december dez dezember décembre dic diciembre dicembre dezembro des desember gru grudnia joulukuuta
  prosince decembrie aralık ara декабря дек грудня груд δεκεμβρίου δεκ`,
];

/** Each month as twenty languages write it in a date, in full and cut short. January comes first. */
export const MONTH_NAMES: string[][] = NAMES.map((names) => names.split(/\s+/));
