format: 1
ruleset: gurps
title: Lights Out
difficulty: standard
hook: >-
  A job for two hackers. At dawn, Halcyon Recovery switches off the prosthetic legs of nine hundred people who are behind
  on their payments. Copy the list, so that they can be warned, and crash the machine that sends the signal.
notes: >-
  Thimble is the better at getting in, and Maul carries the Anti-System software. With a full account, either can make
  one for the other. A crash takes the system's files with it, so let them work out the order for themselves.
  The crash is the loud way. Whoever reads the Rigger's Complaint learns a quiet one, which takes a full account.
  Enforcement traces quickly and Halcyon's own guards come fast, so the password is worth its turn.
date: 2095-09
authorities: 3
houseRules: { initiative: rolled }

opposition:
  name: The Collector
  emblem: skull
  remarks:
    notices:
      - This call may be recorded.
      - Our records show that you owe us an explanation.
    traces:
      - Please confirm your billing address.
      - Everyone can be found. It is our whole business.
    locates:
      - Our agents will call on you today.
    attacks:
      - Consider this a first reminder.
      - We are repossessing that.
      - There is a fee for this.
    wins:
      - Account closed.

nodes:
  - name: Customer Care
    type: local
    operation: 9
    description: Soft music, and a queue in which everyone is always fourth.
    links: [Enforcement]
    files:
      - name: Debtor List
        text: >-
          912 accounts, sorted by how far each lives from a ground floor. The median debt is 340 dollars. The column
          headed "leverage" has been filled in by hand.
      - name: Escalation Script
        password: Enforcement
        tip: true
        text: >-
          "If the customer cries, say that you hear them. If they mention a lawyer, log in to Enforcement as below, and
          move them to the top."
      - name: Rigger's Complaint
        clue: Roof Transmitter
        objective: { do: disable, target: Roof Transmitter }
        insteadOf: Enforcement
        text: >-
          Third time of asking. The whole signal goes out through one transmitter, and the spare was sold in June. If
          that ever stops, nothing gets switched off for a month.
    devices:
      - { name: Call Center Phones, kind: comms }

  - name: Enforcement
    type: corporate
    operation: 15
    description: One large switch, beautifully rendered, under a clock that runs backwards.
    files:
      - name: Board Minutes
        access: full
        text: >-
          Resolved, that shutoffs be timed for the morning commute, when "the product's value is most apparent". Carried
          six to one. The one has since fallen behind on her own payments.
      - name: Late Fees
        worth: 1500
        text: This week's takings, in a holding account. It would clear four of the debts, or buy a very nice program.
    devices:
      - { name: Roof Transmitter, kind: comms, access: full }

objectives:
  - { do: download, target: Debtor List, text: Learn whom to warn }
  - { do: crash, target: Enforcement, text: Stop the signal }

hackers:
  - name: Thimble
    iq: 14
    skills: { hacking: 14, operation: 14 }
    deck: { name: Sewing Box, complexity: 6 }
    software:
      - { name: Needle, kind: intrusion, complexity: 6 }
      - { name: Quilt, kind: defensive, complexity: 5 }
      - { name: Seam Ripper, kind: anti-software, complexity: 5 }
  - name: Maul
    iq: 13
    dx: 13
    ht: 12
    skills: { hacking: 13, operation: 13 }
    deck: { name: Toolchest, complexity: 6 }
    software:
      - { name: Crowbar, kind: intrusion, complexity: 5 }
      - { name: Hard Hat, kind: defensive, complexity: 5 }
      - { name: Wrecking Ball, kind: anti-system, complexity: 6 }
