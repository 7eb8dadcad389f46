// No name is on two lists, so that nobody plays two parts.

export const CLIENT_NAMES = words(`Pell, Ines, Tobiah, Yuna, Old Kesh, Marisol, Dov, Ruksana, Mother Quill, Anselm, Bex,
  Cordelia, Ezra, Farrow, Gideon, Halima, Ilse, Jory, Kwame, Lark, Mungo, Nadezhda, Odalys, Prosper`);

export const FRIENDS =
  words(`Little Fen, Quentin, Rosalind, Sunil, Teodor, Una, Vesna, Wendell, Ximena, Yusuf, Zofia, Abel,
  Birdie, Caspar, Delphine, Emeka, Freya, Goran, Hattie, Idris, Junie, Kenji, Lotte, Mateo`);

export const BOSSES = words(`Corvin Hale, Ottoline Marsh, Dray Okonkwo, Sabine Voss, Anton Reyl, Mirren Achebe,
  Lucan Thrace, Honor Pike, Casimir Dunn, Verity Sloane, Ambrose Tan, Leocadia Frost`);

export const SURNAMES = words(`Crake, Adeyemi, Stroud, Ishikawa, Moss, Petrakis, Grell, Navarro, Thorne, Ulm, Banerjee,
  Sallow, Kovac, Tull, Lindqvist, Oyelaran`);

/** Each follows "The job comes from NAME,". */
export const CLIENTS = [
  'a retired fence who is bored',
  'a lawyer who was never here',
  'a priest with a past',
  'a reporter between newspapers',
  'an insurance assessor with a conscience',
  'a union organizer with a fresh black eye',
  'a rival with a very small smile',
  'a bartender who hears everything',
  'an heir with nothing left to inherit',
  'a detective on unpaid leave',
  'a smuggler who owes somebody a kindness',
  'a schoolteacher who has had enough',
  'a spy whose country has been abolished',
  'an undertaker who would like less work',
  'a candidate who is nine points behind',
  'a forger whose hands have started to shake',
  'a loan shark with one soft spot',
  'a voice that is clearly three people',
];

export const TERMS = [
  'Half is paid up front, in coins that are still wet.',
  'The pay is good, and nobody will say why.',
  'The pay is a favor, to be named later.',
  'The whole street has chipped in.',
  'The fee is one debt of yours, forgotten.',
  'You were the third choice, and the other two are not answering.',
  'Payment is on delivery, at a funeral.',
  'The fee is a clean name, hardly used.',
  'There is no fee, but there are photographs of you.',
  'The money is in a locker, and the key is in a cake.',
  'You get expenses, with receipts.',
  'The pay is double, because of last time.',
];

function words(text: string): string[] {
  return text.split(/,\s+/);
}
