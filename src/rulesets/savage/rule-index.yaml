W35:
  rule: The four steps of a run, and what each takes
  played:
    actions/getting-in.test.ts:
      - wireless has to ping, then identify, then breach
      - has to come before any manipulation or logout
      - is a Hacking roll, and takes an action
    worked-example.test.ts: "the author's example plays out with its own dice: Neon_Bright takes the schematics and leaves no record"
W36:
  rule: The skills of a netrunner
  played:
    actions/getting-in.test.ts:
      - is a free Notice roll
      - is a Research roll against 4, and takes an action
      - is a Hacking roll, and takes an action
    actions/devices.test.ts: is a roll of %s against 4 for %j
W37:
  rule: Cabled plugs need a port, skip Identify, miss VR and are easy to find
  played:
    actions/getting-in.test.ts:
      - a cable goes straight to the breach, with no ping and no Identify
      - a cable needs a port, so it is no use against a wireless-only network
      - comes up with a successful ping, is told once, and stays on the map
      - is never shown by a cable, even from inside
    security.test.ts: finds a cabled hacker exactly on a plain success, at no penalty
W38:
  rule: Only a failed manipulation wakes security
  played:
    security.test.ts:
      - sleeps through successful manipulations, with no penalty and no search
      - "activates on a failed manipulation: %s"
    actions/getting-in.test.ts: that fails costs only the round
W39:
  rule: The penalty of active security
  played:
    ratings.test.ts: gives a penalty of ${penalty} once it is active
    security.test.ts: can be active from the start, and then penalizes and searches on the breach
W40:
  rule: The five Security Ratings
  played:
    ratings.test.ts:
      - has Firewall ${firewall}
      - gives a penalty of ${penalty} once it is active
      - "searches with d${dice[0]}${bonus ? `+${bonus}` : ''}, ${dice[1] ? 'and a' : 'and no'} Wild Die"
      - uses the same dice as its search, and deals 2d${damage}
      - "is ${lethal ? 'lethal' : 'non-lethal'}"
      - Security Rating 1 never attacks
W41:
  rule: A search after each action
  played:
    security.test.ts:
      - follows every later action, even one with no roll
      - is made in each round of a long task
    turns.test.ts: draws a search after each of its actions
W42:
  rule: Finding a cabled hacker
  played:
    security.test.ts: finds a cabled hacker exactly on a plain success, at no penalty
W43:
  rule: Finding a wireless hacker
  played:
    security.test.ts: "is at −2 against wireless, where only a raise is exact: a %i gives %s"
W44:
  rule: Security attacks a located hacker each round
  played:
    security.test.ts:
      - comes in every round after that, whether the hacker acts or not
      - has to meet the hacker's Firewall, which is 4 by default
W45:
  rule: What stops security's damage
  played:
    harm.test.ts: from security ignores worn armor
    actions/ic-breakers.test.ts: Net Shield adds Armor ${points} to Toughness
W46:
  rule: Every netrunner has IC-Breakers
  played:
    actions/ic-breakers.test.ts: is a Hacking roll against 4 that any netrunner may make, and takes an action
W47:
  rule: Ping
  played:
    actions/getting-in.test.ts:
      - is a free Notice roll
      - reveals every wireless network, and no other
W48:
  rule: A ping's raises help Identify
  played:
    actions/getting-in.test.ts: "adds 1 to Identify for each raise, up to 3: a %i adds %i"
W49:
  rule: Identify
  played:
    actions/getting-in.test.ts:
      - is a Research roll against 4, and takes an action
      - wireless has to ping, then identify, then breach
W50:
  rule: The breach
  played:
    actions/getting-in.test.ts: is a Hacking roll, and takes an action
    ratings.test.ts: has Firewall ${firewall}
W51:
  rule: Manipulations are rolled against 4
  played:
    actions/data.test.ts: is a Research roll against 4, not the Firewall, and turns up every file
    actions/devices.test.ts:
      - is a roll of %s against 4 for %j
      - is a Hacking roll against 4, and takes one action
W52:
  rule: Adding a drone or vehicle to a VCI
  played:
    actions/devices.test.ts:
      - needs a VCI
      - is Hacking against the device's own Firewall
      - has to wait until a jockey who is piloting it is Shaken
      - needs a drone to be on the VCI, and then Piloting
W53:
  rule: A backdoor
  played:
    actions/getting-in.test.ts: lets the hacker back in with no Identify, no breach and no action
    campaign.test.ts: a backdoor and an alarm last 24 hours
W54:
  rule: A backdoor's free reroll
  played:
    actions/getting-in.test.ts:
      - gives one free reroll of a manipulation with a raise, and only one in all
      - keeps its reroll through a logout, which cannot use it
W55:
  rule: Datamine
  played:
    actions/data.test.ts: is a Research roll against 4, not the Firewall, and turns up every file
    ratings.test.ts: takes ${1 + rating} rounds to datamine, counting the round of the roll
W56:
  rule: Using what a Datamine found
  played:
    actions/data.test.ts: leaves one action and no roll to %s a file
W57:
  rule: Disabling a device
  played:
    actions/devices.test.ts:
      - is a Hacking roll against 4, and takes one action
      - takes another skill if the GM names one, such as Science for a reactor
W58:
  rule: Editing a file or device
  played:
    actions/data.test.ts:
      - "is a Hacking roll against 4, and takes 1 + Rating rounds: %s"
      - changes the state of a device
W59:
  rule: Starting an IC-Breaker
  played:
    actions/ic-breakers.test.ts:
      - is a Hacking roll against 4 that any netrunner may make, and takes an action
      - that is set up early and fails trips security, and does not run
W60:
  rule: Breakout
  played:
    actions/ic-breakers.test.ts: Breakout adds ${bonus} to Secure Logout, and to nothing else
W61:
  rule: Counter
  played:
    actions/ic-breakers.test.ts: Counter cancels ${points} points of the security penalty, on any skill
W62:
  rule: Firewall Booster
  played:
    actions/ic-breakers.test.ts: Firewall Booster adds ${bonus} to the Firewall that an attack has to meet
W63:
  rule: ICE Pick
  played:
    actions/ic-breakers.test.ts:
      - ICE Pick deals 2d${damage}
      - can be attacked only with an ICE Pick running
W64:
  rule: Net Shield
  played:
    actions/ic-breakers.test.ts: Net Shield adds Armor ${points} to Toughness
W65:
  rule: Skillwire
  played:
    actions/ic-breakers.test.ts: Skillwire adds ${bonus} to one skill, and only to operate a device
W66:
  rule: Operating a device
  played:
    actions/devices.test.ts:
      - is a roll of %s against 4 for %j
      - cannot be tried unskilled
      - needs a drone to be on the VCI, and then Piloting
W67:
  rule: Standard Logout
  played:
    actions/getting-out.test.ts:
      - needs no roll of the hacker's, and takes one action
      - is noticed if the sysadmins make a Notice roll, with no −2 for wireless
W68:
  rule: Secure Logout's time and penalty
  played:
    actions/getting-out.test.ts:
      - takes the whole turn, so it is no part of a multi-action
      - "is penalized although security sleeps; under logoutPenalty: %s, by %j"
W69:
  rule: Secure Logout's results
  played:
    actions/getting-out.test.ts:
      - covers the tracks on a success
      - is noticed on a failure, but still logs out
      - gives away the exact location on a Critical Failure, even by wireless
      - trips security on a Critical Failure, so that its penalty meets a hacker who comes back
W70:
  rule: The Hacker Edge
  played:
    security.test.ts:
      - ignores 2 points of the security penalty on Hacking
      - does nothing for other skills
W71:
  rule: The author's example
  played:
    worked-example.test.ts: "the author's example plays out with its own dice: Neon_Bright takes the schematics and leaves no record"
