// Talents, under OggDude's keys. The slicing rules play none.

/** Those that touch a Computers check. */
export const SLICING_TALENTS = {
  BYP: 'Bypass Security',
  COD: 'Codebreaker',
  DEFSLI: 'Defensive Slicing',
  DEFSLIIMP: 'Defensive Slicing (Improved)',
  MASSLIC: 'Master Slicer',
  NATPRO: 'Natural Programmer',
  SKILLSLIC: 'Skilled Slicer',
  TECHAPT: 'Technical Aptitude',
};

/** Those that the tools have already added to a characteristic or a threshold. */
export const COUNTED_TALENTS = { DEDI: 'Dedication', GRIT: 'Grit', TOUGH: 'Toughened' };
