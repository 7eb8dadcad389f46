format: 1
site: Casino
grade: 2
names:
  - The Gilded Eel
  - Fortune's Wheel
  - The Zenith Rooms
  - Madame Oro's
  - The Last Chance
opponents: [Pit Boss, House Detective, Cashier]

entrances:
  - name: Guest Services
    description: Rooms, shows and free drinks.
    device: { name: Foyer Camera, kind: camera }
    files:
      - name: Comp List
        text: A judge has stayed free for eleven months, as a guest of {boss}, and has never once lost.
      - name: Wake-up Calls
        text: "{client} has one booked for tonight, in a room with a view of your way in."
      - name: Cloakroom Tickets
        text: "{friend} left a coat, a watch and a wedding ring, an hour apart."
  - name: Kitchens
    description: Suppliers come and go at all hours.
    device: { name: Service Door, kind: door }

rooms:
  - name: Gaming Floor
    description: Nine hundred machines, and no clocks.
    device: { name: Slot Machines, kind: machine }
  - name: Surveillance
    description: It watches the dealers more than the guests.
    files:
      - name: Watch List
        text: "{friend} is to be let in, allowed to win a little, and kept until {boss} arrives."
      - name: Blind Spots
        text: There is one, and {opponent} eats lunch in it.
      - name: Dealer Reports
        text: Table six is honest. {boss} wants it looked into.
  - name: Hotel Tower
    description: The top three floors are not on the buttons.
    device: { name: Private Lift, kind: elevator }
  - name: Stage Door
    description: Lights, smoke and a trapdoor.
    device: { name: House Speakers, kind: comms }

vaults:
  - name: Private Salon
    description: What is said at this table is recorded.
    jobs:
      - do: steal
        target: Blackmail Reel
        text: Two ministers and an admiral, wagering things that are not theirs. {boss} has indexed it by price.
        goal: Get the recordings
        hook: Half the city does what {site} asks. {friend} wants to know why, and then to be asked nicely.
      - do: steal
        target: Wheel Settings
        text: Who wins tonight, and how much, in the neat hand of {boss}.
        goal: Get the wheel settings
        hook: "{friend} lost a ship at {site}, on a wheel that was seen to change its mind."
  - name: Markers Office
    description: Debts, and what was pledged for them.
    jobs:
      - do: forge
        target: House Markers
        text: "{friend} owes 80,000. The security is listed as both eyes."
        goal: Mark the debt as paid
        hook: "{friend} had a system. {site} collects at midnight."
      - do: forge
        target: Fight Card
        text: "{friend} goes down in the fourth, and is not expected to get up."
        goal: Change the fix
        hook: "{friend} has agreed to lose a fight at {site}, and has just learned how thoroughly."
  - name: Counting Room
    description: The night's takings, behind a door as thick as a bed.
    jobs:
      - do: open
        target: Vault Door
        goal: Open the vault
        hook: It is fight night at {site}, the vault is full, and {friend} is in the corridor dressed as a waiter.
      - do: open
        target: Trophy Case
        goal: Open the trophy case
        hook: "{site} keeps what people bet when the money is gone. It has {friend}'s good hand, under glass."

premises:
  outside:
    name: Taxi Rank
    text: Your driver has turned down four fares.
  barred:
    name: Scullery
    text: Steam, shouting, and spare jackets.
  watched:
    name: Grand Foyer
    text: Gold leaf, and a cloakroom with one attendant.
  hub:
    name: Card Room
    text: Nobody here has looked up since Tuesday.
  closet:
    name: Dealers' Lounge
    text: Behind the mirror is more cable than a mirror needs.
  inner:
    name: Cash Vault
    text: It smells like a new book.
  keeper: the floor manager
  haul:
    task: Haul out the cash cart
    hook: It is fight night, so the vault is full as well.
    text: One wheel squeaks. It is the sweetest sound that you ever heard.
  clock:
    name: The final bell
    text: The fight is over, and {boss} comes down with eight guards to count the take.
  surprise:
    name: A jackpot
    text: Bells, confetti, and every guard on the floor turns round.
