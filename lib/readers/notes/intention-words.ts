// How people word their goals and rules.

/** People leave out apostrophes: "dont". */
const anyOf = (...patterns: string[]) =>
  new RegExp(`\\b(?:${patterns.join("|").replaceAll("n't", "n'?t")})\\b`, "i");

const BUYING =
  "(?:buy|order|reorder|purchas|spend|shop|get|need|upgrad|replac|add|gambl|bet|drink|smok|vap|touch)\\w*";

const USED =
  "(?:second[- ]?hand|used(?! up| what| all| to| it| them)|pre-?(?:owned|loved)|thrift\\w*|refurb\\w*|charity shops?|op shops?|vinted|depop)";

/** A rule against new things leaves used ones free: "only second-hand clothes", "unless it's thrifted". */
export const LEAVES_USED_FREE = anyOf(
  `(?:only|except|unless|but|other than)(?: (?:buy|get|from|if|for|it'?s|it is|they'?re|they are))* ${USED}`,
  `${USED} (?:only|first|instead|(?:is|are) (?:fine|ok|okay|allowed))`,
);

export const ALLOWS = anyOf(
  "(?<!\\b(?:an?|have|own|got|two|three) )(?:always|totally|perfectly) (?:fine|ok|okay|allowed|approved|worth it|welcome|a yes|justified|good)",
  "(?:is|are) (?:fine|ok|okay|allowed|approved|exempt|essential|non-negotiable|a need|never a problem)$",
  "no (?:limit|cap|budget|guilt|questions)|unlimited|guilt[- ]free|(?:don't|doesn't|do not|never) counts?",
  "(?<!not |never )(?:ok|okay|fine|allowed|free) to (?:spend|buy)",
  "(?:never|don't|do not) (?:need to )?(?:feel (?:bad|guilty)|nag|question|flag|warn|ask|stop me|bother|skimp|second-guess|hassle|challenge|interrupt|lecture|judge|worry)",
  "(?:doesn't|don't|does not|do not|never) needs? (?:a second thought|a pause|justif\\w+|approval|permission)",
  "reimbursed|expensed|(?:so|please|just) ignore|gets? a (?:free )?pass|(?:is|are) sacred|green[- ]?(?:light|lit)|leave (?:it|them|that|those) alone|let (?:it|them|those) through",
  "never (?:in question|questioned|an issue|a waste|wasted)|not up for debate|needs? no (?:justif\\w+|thought)",
  "(?:not|never|\\w+n't) (?:want to |going to |willing to )?(?:giv(?:e|ing) up|cut(?:ting)? (?:back|out))",
  "(?:is|are) worth (?:it|the money)|spend freely on|(?:never|not|\\w+n't) be (?:flagged|questioned|paused|blocked)",
  "(?:can|may) always|happy to (?:spend|pay)|whatever .{1,40} (?:needs?|takes|costs)",
);
export const WAITS = anyOf(
  "wait(?:s|ing)?|sleep on|think (?:it over|about it|twice)|cool(?:ing)?[- ](?:off|down)|\\d+[- ](?:hour|day) rule",
  "(?:talk|check|discuss\\w*|chat|agree) (?:it |first |over )*(?:with|to)|(?:call|text|tell|consult) [\\w ]{1,20} before|ask (?:my|\\w+ (?:first|before))|run it (?:by|past)|without (?:asking|checking|talking)",
  "(?:talk about|discuss) (?:it )?first|sits? (?:in|on)|goes on (?:a|the|my) (?:wish ?)?list|(?<!n't |not |never )needs? (?:my )?\\w+'s (?:ok|okay|approval|sign-?off|blessing)|needs? (?:a day|a week|approval|\\d+ (?:hours|days))",
);
export const AVOIDS = anyOf(
  `(?:don't|do not|never|not|won't|shouldn't|mustn't|can't|cannot|stop|quit|no)(?: \\w+){0,3}? ${BUYING}`,
  "no (?:more(?! than)|new|other|further|extra)|no[- ](?:buy|spend)|low[- ]buy|nothing (?:new|from|over|above)",
  "ban(?:ned)?|off[- ]limits|avoid\\w*|freeze|forbidden|not allowed|stay(?:ing)? (?:away|off|out of)|done (?:with|buying)|swor[ne] off",
  "(?:have|own|got) all the [\\w ]{1,40} (?:need|use|want)|(?:have|has|own|owns|got) (?:\\w+ ){0,2}(?:enough|plenty|too many)|too many|^enough|(?:is|that's) (?:plenty|enough)|absolutely not|end up|never (?:use|wear|touch|play)|^rent \\w+ tools|one-off|unread|unplayed|backlog|stash|use up|use what",
  "never again|(?:done|finished|over),? for good|(?:is|are) (?:over|out|history)(?=[.,;!]|$)|(?:i'?m|i am|we'?re) (?:over|through|finished) (?:with )?\\w+ing|done \\w+ing",
  "last thing (?:i|we) need|overflowing|(?:closet|wardrobe|cupboard|drawer|shel(?:f|ves)|garage)s? (?:is|are) full|no (?:room|space) for|that(?:'s| is) (?:the|my) limit|drowning in|(?:wear|read|play) what (?:i|we)",
  "make (?:my|the|our) (?!savings|money|pay|cash)[\\w ]{1,24} (?:last|survive)|(?:delete|uninstall|boycott)\\w*|steer clear|lay off|swear off",
  "(?:have|own|got) (?:\\w+ )?perfectly|already (?:have|own)|off the table|(?:a break|a pause|time off) from|can wait|not (?:this year|now|until)|hold off|make do|resist",
  "before (?:buying|getting|ordering|restocking|i buy)|only (?:buy|replace|when|if|after|once)|one in,? one out",
  `only ${USED}|${USED} (?:only|first)|finish [\\w ]{1,24} (?:i|we) (?:own|have|bought)`,
  "keep (?:my|the|our) (?:current|old|\\w+(?: \\w+)? (?:until|for another))|: (?:no|nope|never)$|(?:has to|must|should|will) last|(?:when|until|unless) (?:it|they|mine|the \\w+(?: one)?) (?:actually )?(?:dies?|breaks?|wears? out)|borrow|library|instead of (?:buying|owning)|sober",
);
export const STARTS_WITH_NO =
  /(?:^|[,;:] |[-–—] )(?:absolutely |strictly )?(?:no|zero) (?!more than|limit|idea|exceptions?|excuses?|matter)/i;
export const CUTS_BACK = anyOf(
  "cut(?:ting)? (?:back|down|out)|cut|reduc\\w+|fewer|less(?! than)|stop(?:ped|ping)?|quit\\w*|giv(?:e|ing) up|curb|kick|declutter\\w*|minimalis\\w+|rein in|resist",
);
/** Only as a goal: elsewhere, "careful with money" describes someone. */
export const EASES_OFF = anyOf(
  "^limit|get off|break up with|problem with|no more than|less than|at most|(?:allowed|only|max) (?:one|two|three|\\d)",
  "(?:mindful|intentional|careful|disciplined) (?:about|with|of|around)|under control|a (?:grip|handle) on|(?:ease|easing) (?:up|off)|(?:dial|scale|pull)\\w* back|go easy on|slow down on|wean\\w*|break (?:my|the) [\\w ]{1,24}habit",
);
export const REPAYS = anyOf(
  "pa(?:y|id|ying) (?:\\w+ ){0,3}?(?:off|down|back)|payoff|repay\\w*|debts?|loans?|clear\\w* (?:\\w+ ){0,3}(?:card|overdraft|credit|balance|mortgage)",
);
export const SAVES = anyOf(
  "sav(?:e|ed|ing|ings)|funds?|deposit|down ?payment|(?:put|set)\\w* (?:\\S+ ){0,3}(?:aside|away)|retire\\w*|invest\\w*|nest egg|401\\(?k|ira",
);
export const STATES_A_GOAL = anyOf(
  "saving (?:up )?(?:\\S+ ){0,3}(?:for|towards?)|(?:my|our) goal|training for|(?:want|trying) to (?:save|pay off)",
);
export const SAVED_SO_FAR = /\b(?:saved|so far|current(?:ly)?|progress|already|have|got|at)\b(?! to| least)/i;
export const ALLOWED_SECTION =
  /\b(?:always|fine|allowed|ok|okay|approved|exceptions?|green[- ]?(?:light|list)|exempt)\b/i;
export const DRY_MONTH = /^dry (?:jan|july)\w*/i;
export const FORBIDDEN_SECTION =
  /\b(?:no[- ]buy|bans?|banned|not (?:buying|allowed)|(?:don'?t|do not|never) (?:buy|need)|avoid|off[- ]limits|enough|forbidden|red[- ](?:light|list))\b|^(?:must not|mustn'?t|do not|don'?ts?|never|no(?: more)?|nope|not this year)$/i;
export const CUT_BACK_SECTION =
  /\b(?:not doing(?: any ?more)?|giving up)$|\bto (?:break|stop|quit|kick|drop|reduce|give up|cut(?: back| down| out)?(?: on)?):?$|^(?:bad habits|cut(?:ting)? (?:back|down)(?: on)?|spend(?:ing)? less(?: on)?|less of|stop(?: doing| buying)?):?$/i;
export const ABOUT_BUYING = /\b(?:buy|purchas|spend|shop|order|cart|checkout|anything)/i;
export const NAMES_ITS_OBJECT = /\b(?:purchases|spending|shopping|anything|buy(?:ing)? (?:things|stuff))\b/i;
export const BUT_ALLOWED = /,? but (.{1,80}) (?:is|are) (?:always )?(?:fine|ok|okay|allowed)$/i;
export const DOUBTS = /\b(?:not|never(?! miss| skip)|\w+n't|end up)\b/i;
export const PLANS_A_PURCHASE = /^(?:buy|get|replace|find|upgrade)\b/i;
export const DESCRIBES_A_HABIT =
  /^i (?:never|rarely|don't|do not) (?:usually |really )?shop|\b(?:never|rarely|don't|do not) (?:usually |really )?overspend/i;
export const IS_A_CEILING = /\b(?:under|below|less than|up to) ¤/i;
export const FINISHED =
  /\b(?:status:? (?:done|completed?|achieved)|(?:done|achieved|completed|paid off)[!)]*$)/i;

/** "My laptop is fine" is a reason not to buy one, where "books are fine" is leave to. */
export const OWNS_A_GOOD_ONE =
  /^(?:my|our|the) (?:(?:current|old) [\w ]{1,24}|[\w ]{1,24} (?:i|we) (?:have|own|got)|\w+) (?:is|works) (?:just |perfectly |still )?fine/i;
export const ABOUT_ANYTHING = /\b(?:anything|everything|nothing|any purchase)\b/i;

/** What a ban names after its verb, unless that is everything or a circumstance: "never buy extended warranties". */
export const OBJECT_OF_BUYING =
  /\b(?:buy|buying) (?:(?:any|more|new|another) )*(?!.*\b(?:\w*things?|stuff|items?|junk|crap|much|what\w*|it|impulsi\w+|online|more|new|on|at|in|for|when|if|unless|until|without|just|this)\b)([a-z][a-z -]{2,40})$/i;
