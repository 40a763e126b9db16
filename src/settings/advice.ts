export { shellWord } from '../model/advice.js';
