import type { Emblem } from '../../../model/emblems.js';
import type { Remarks } from '../../../model/opposition.js';

/** How the opponent behaves, for the GM to play, and how that looks and sounds at the table. */
export interface Manner {
  /** It follows the opponent's name. */
  readonly habit: string;
  readonly emblem: Emblem;
  readonly remarks: Required<Remarks>;
}

export const MANNERS: readonly Manner[] = [
  {
    habit: 'apologizes before every attack',
    emblem: 'sword',
    remarks: {
      notices: ['Excuse me. I am so sorry, but I do not think you work here.'],
      searches: ['Forgive me, I have to look.', 'I hate to pry.'],
      attacks: ['Sorry about this.', 'I do apologize. It is meant to sting.'],
      traces: ['I am afraid I am getting closer.', 'This is awkward for both of us.'],
      locates: ['Oh dear. I know where you are.'],
      foiled: ['My fault entirely.'],
      wins: ['I feel dreadful. Goodbye.'],
    },
  },
  {
    habit: 'has waited eleven years for an intruder, and has a speech ready',
    emblem: 'castle',
    remarks: {
      notices: ['At last. Wait there, I have something written down.'],
      searches: ['“Long have I kept this watch.” Are you listening?', '“Hide as you will.” That is page two.'],
      attacks: ['“And now, the reckoning.”', '“Tremble.” It says to pause here.'],
      traces: ['“Every thread leads home.”', '“The net draws tight.” I was proud of that one.'],
      locates: ['“Behold, the fox in its hole.”'],
      foiled: ['That is not how it goes.'],
      wins: ['But I had four more pages.'],
    },
  },
  {
    habit: 'is one write-up from being fired, and would rather deal than report',
    emblem: 'door',
    remarks: {
      notices: ['No. Not on my shift. Please.'],
      searches: ['Just leave, and neither of us saw anything.', 'Do you know how many forms this is?'],
      attacks: ['You are making me do this.', 'I have rent.'],
      traces: ['We can still work something out.', 'Last offer. I mean it.'],
      locates: ['Now it is in the log. I cannot take it out.'],
      foiled: ['That is my job gone.'],
      wins: ['I did ask nicely.'],
    },
  },
  {
    habit: 'learned the trade from the same teacher as the hacker',
    emblem: 'ghost',
    remarks: {
      notices: ['I know that style. We had the same teacher.'],
      searches: ['Where would I hide? Where we were taught to.', 'Lesson four: be boring.'],
      attacks: ['You missed the day we learned this.', 'Guard up. You never keep it up.'],
      traces: ['Always one more hop, remember?', 'You still cut that corner.'],
      locates: ['Back to a wall, near an exit. Of course.'],
      foiled: ['You always were the favorite.'],
      wins: ['I will not tell our teacher.'],
    },
  },
  {
    habit: 'hums on the open channel, and stops when close',
    emblem: 'waves',
    remarks: {
      notices: ['Hm hm hmm. Hm?'],
      searches: ['Dum de dum, de dum.', 'La da dee, la da daa.'],
      attacks: ['And a one, and a two.', 'Pom. Pom. Pom.'],
      traces: ['Hm hm. Hm.', 'La da…'],
      locates: ['…'],
      foiled: ['Lost my place. From the top.'],
      wins: ['Ta-daa.'],
    },
  },
  {
    habit: 'follows the manual, and reads the page numbers aloud',
    emblem: 'shield',
    remarks: {
      notices: ['Page 12. “Remain calm, and challenge the visitor.” Halt.'],
      searches: ['Page 31. “Look in the following places.”', 'Page 32, continued.'],
      attacks: ['Page 58. “Apply firmly.”', 'Page 59. “Repeat as needed.”'],
      traces: ['Page 74. “Follow the cable.”', 'See also appendix C.'],
      locates: ['Page 80. “Write the address in the box.”'],
      foiled: ['That is not in the index.'],
      wins: ['Page 96. “Thank the visitor for calling.”'],
    },
  },
  {
    habit: 'is working a third shift running, and sees intruders everywhere',
    emblem: 'eye',
    remarks: {
      notices: ['Another one. Are you real?'],
      searches: ['There. No, that is the printer.', 'I can hear all of you.'],
      attacks: ['Which of you is the real one?', 'Hold still. Everything hold still.'],
      traces: ['The numbers keep moving, but I am gaining.', 'One more coffee.'],
      locates: ['You are real. I told them. I told them all.'],
      foiled: ['I only shut my eyes for a second.'],
      wins: ['Good. Now the other forty.'],
    },
  },
  {
    habit: 'admires good work, and keeps a trophy from each arrest',
    emblem: 'crown',
    remarks: {
      notices: ['Oh, that is lovely work. Who are you?'],
      searches: ['Hardly a mark. Exquisite.', 'Do not rush. I am enjoying this.'],
      attacks: ['Show me what you do with this.', 'I will try not to scratch the deck.'],
      traces: ['I have cleared a space on the shelf.', 'Such elegant routing. Such a pity.'],
      locates: ['There you are. I shall want a souvenir.'],
      foiled: ['Bravo. Truly.'],
      wins: ['One of the best I have had.'],
    },
  },
  {
    habit: 'is minding a baby at the same time',
    emblem: 'house',
    remarks: {
      notices: ['She had just gone to sleep.'],
      searches: ['Where is the intruder? Where are they?', 'I am typing with one hand, so bear with me.'],
      attacks: ['Here comes the airplane.', 'No. We do not touch that.'],
      traces: ['Nearly there, sweetheart. Not you.', 'I am going to count to three.'],
      locates: ['Peekaboo.'],
      foiled: ['Oh, fudge.'],
      wins: ['Night night.'],
    },
  },
  {
    habit: 'built this network, and takes every scratch personally',
    emblem: 'server',
    remarks: {
      notices: ['Who has been touching my network?'],
      searches: ['I know every inch of this place.', 'You have left marks on everything.'],
      attacks: ['That took me a year to build.', 'See how you like it.'],
      traces: ['I laid that line myself.', 'There is no corner here that I did not make.'],
      locates: ['Now I know where to send the bill.'],
      foiled: ['That is not a flaw. That is a known issue.'],
      wins: ['And wipe your feet next time.'],
    },
  },
  {
    habit: 'offers the hacker a job, and half means it',
    emblem: 'star',
    remarks: {
      notices: ['Hello. Are you happy in your current position?'],
      searches: ['Come out, and we can talk salary.', 'We have dental.'],
      attacks: ['Think of this as the practical.', 'How do you perform under pressure?'],
      traces: ['Just checking your references.', 'I only need an address for the offer.'],
      locates: ['And such an easy commute.'],
      foiled: ['Fine. Ten percent more.'],
      wins: ['We will keep your details on file.'],
    },
  },
  {
    habit: 'never says a word, and corrects the hacker’s spelling',
    emblem: 'bug',
    remarks: {
      notices: ['*unauthorized'],
      searches: ['*whereabouts', '*surreptitious'],
      attacks: ['*consequences', '*excruciating'],
      traces: ['*imminent', '*inevitable'],
      locates: ['*address. Two d’s.'],
      foiled: ['*touché'],
      wins: ['*you’re finished'],
    },
  },
];
