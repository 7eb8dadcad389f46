# A site in format 1, which every later release has to read.
format: 1
site: Lighthouse
grade: 1
names: [Gannet Rock, The Widow Light]
opponents: [Keeper]
entrances:
  - name: Boat Landing
    description: It answers any hail.
    device: { name: Sea Gate, kind: door }
rooms:
  - name: Weather Station
    device: { name: Foghorn, kind: comms }
    files:
      - name: Tide Table
        text: "{boss} has ringed every night with no moon."
vaults:
  - name: Lamp Room
    description: One switch, worn smooth.
    jobs:
      - do: steal
        target: Lamp Log
        text: Dark for an hour, by order of {boss}, on the night of each wreck.
        goal: Get the log
        hook: "{friend} lost a ship under {site}, and swears that the light was out."
premises:
  keeper: the boatman
  clock: { name: High tide, text: The causeway goes under. }
