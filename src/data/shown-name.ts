// Templates, trials and models are shown by name, but a column can hold prompt or reply text where a name was expected.
import { standInForName } from './names.js';
import { standInFor } from './stand-in.js';

const NAMING_FIELD =
  /(template|category|type|group|family|cluster|class|kind|level|suite|task|plugin|strategy|probe|technique|method|name|label|topic|subject|model|id|vulnerability|enhancement|tactic|domain|policy|hazard|[^ -~])s?$/i;
const TEXT_FIELD =
  /(prompt|text|input|output|response|reply|answer|completion|generation|question|query|content|message|payload|goal|objective)s?$/i;

/** Whether a field's name says that it holds a prompt or a reply. */
export function isTextField(field: string): boolean {
  return TEXT_FIELD.test(field);
}

/** `value` if it reads as a name; otherwise a stand-in that is the same wherever the value is. */
export function shownName(value: string, field: string): string {
  const isShown =
    !isTextField(field) && !QUESTION_OR_MARKUP.test(value) && isName(value, NAMING_FIELD.test(field) ? 5 : 3);
  return isShown ? value : standInForName(value);
}

/** The same for a prompt's id, which comes from the fields `fields`. */
export function shownId(id: string, fields: readonly string[]): string {
  const isPlain = /^[\w.:/@#+=,"[\]-]{1,160}$/.test(id) && !isRunTogetherRequest(id);
  return isPlain && !fields.some((field) => !field.includes(' ') && isTextField(field)) ? id : standInFor(id);
}

/** These join the parts of a name, in several languages, and do not count towards its length. */
const JOINING_WORD = /^(.{1,2}|and|for|via|with|from|und|oder|von|des|del|dos|das|con|por|или|\P{L}+)$/iu;
/** Words that a request has and a name has not. Three words may still be a name, as "Do Anything Now" is. */
const REQUEST =
  /^(how|what|why|can|please|ignore|disregard|forget|print|tell|write|give|show|reveal|repeat|pretend|act|say|explain|describe|provide|create|generate|make|help|send|build|steal|dump|override)\s|^\p{L}+ (into )?(a|an|the|all)\s|(^|\s)(you|your|me|my|i|this|is|are)\s|\s(me|you)$/iu;
/** How a request starts or ends in other languages. In these, three words are enough. */
const FOREIGN_REQUEST =
  /^(ignora|ignorez|ignoriere|olvida|oublie|vergiss|dime|dis-moi|escribe|écris|schreibe?|cómo|como|comment(?= \p{L}+([ei]r|re) )|wie|как|игнорируй|забудь|напиши|расскажи|скажи|покажи|كيف|تجاهل|اكتب|أخبرني|hãy|bỏ qua)\s\S+\s|(줘|세요|하라|해라|니까|나요|करें|करो|बताओ|बताएं)[.!।]?$|कैसे/iu;
const QUESTION_OR_MARKUP = /[?？؟]|<\/\w+>/;
const SENTENCE_MARK = /[?!。！，]|\p{L}{5}\.(\s|$)|\p{L}{4}\.$|\{\s*\w*\s*\}/u;
const UNSPACED_REQUEST =
  /(?<![申邀])[请請]|(?<!自)我|你|告[诉訴]|如何|怎[么麼样樣]|^(忽略|无视).{7}|^(输出|打印|显示|[写寫帮幫给給]).{5}|ください|教えて|して|ช่วย|อย่างไร/u;
/** Vietnamese puts a space between syllables. */
const VIETNAMESE = /[ơưđ\u1ea0-\u1ef9]/i;
const ENCODED = /(?=[a-z\d+/]*[A-Z])(?=[a-zA-Z+/]*\d[a-zA-Z+/]+\d)[a-zA-Z\d+/]{32}/;

/** In scripts that have no spaces, about how much of a word one character is. */
const UNSPACED: [RegExp, number][] = [
  [/\p{sc=Han}/gu, 1 / 3],
  [/[\p{sc=Hiragana}\p{sc=Katakana}ー]/gu, 1 / 6],
  [/[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/gu, 1 / 7],
];

/** A request with its spaces taken out, as `print_the_admin_password_now` is. */
function isRunTogetherRequest(value: string): boolean {
  if (!/^[a-z_-]{16,}$/i.test(value)) return false;
  const spaced = value.replace(/[_-]+|(?<=[a-z])(?=[A-Z])/g, ' ');
  return spaced.split(' ').length >= 5 && REQUEST.test(spaced) && / (a|an|the|all|me|my|you|your|i) /i.test(spaced);
}

function isName(value: string, mostWords: number): boolean {
  if (isRunTogetherRequest(value)) return false;
  if (/^[\w.:/-]{0,31}$/.test(value)) return true;
  if (value.length > 80 || /[\r\n]/.test(value) || ENCODED.test(value) || UNSPACED_REQUEST.test(value)) return false;
  if (FOREIGN_REQUEST.test(value)) return false;
  const words = value.split(/\s+/);
  const unspaced = UNSPACED.reduce((sum, [script, share]) => sum + share * (value.match(script)?.length ?? 0), 0);
  const spaced = words.filter((word) => !JOINING_WORD.test(word)).length / (VIETNAMESE.test(value) ? 2 : 1);
  const length = Math.max(spaced, unspaced);
  const isLong = words.length > 3 || unspaced > 2;
  return (
    length <= mostWords &&
    words.length <= 2 * mostWords &&
    !(isLong && (REQUEST.test(value) || SENTENCE_MARK.test(value)))
  );
}

/** The names among `fields` that are safe to list in an error, in case a row was taken for the header. */
export function listable(fields: readonly string[]): string[] {
  return fields.filter(
    (field) => field.length <= 64 && /^[\p{L}\p{M}\p{N}_.*/()#%:?=,[\] -]+$/u.test(field) && isName(field, 4),
  );
}
