Arbitrator:
  definition: The person who runs the event and builds each table. If they also play, their opponent always chooses Priority.
  anchor: battlefield
Comparative Gang Rating:
  definition: The rating of your whole crew, plus your Hangers-on who are not in Recovery. The lower gang chooses who has Priority.
  anchor: comparative-gang-rating
Priority:
  definition: The player with the Priority marker acts first. The lower-ranked gang chooses who starts with it.
  anchor: priority
  aliases: [Priority marker]
  differs: It is chosen by the lower-ranked gang, with no roll-off.
Tactics card:
  definition: A one-use trick, kept face down until played. Choose {{ tactics-cards }}, and one more for every full {{ reputation-per-card }} Reputation.
  anchor: tactics-cards
  aliases: [Tactics cards]
  differs: Cards are chosen before the battle, and Reputation gives more.
Security Detail:
  definition: The fighters who start in your Secure Zone, drawn at random. It has {{ security-detail }}.
  anchor: decks
Flag Detail:
  definition: The fighters who start in your Flag Zone, drawn at random. It has {{ flag-detail }}.
  anchor: decks
Infiltrator:
  definition: A fighter with the Infiltrate skill or an ability like it. They set up outside the five zones, where no enemy has them in both line of sight and vision arc. They may start Hidden.
  anchor: infiltrators
  aliases: [Infiltrators, Infiltrate]
  differs: Any number can start on the table, but none inside a zone.
Hidden:
  definition: An Infiltrator shown by a marker. They cannot be targeted until exposed, and their close combat weapons gain Backstab.
  anchor: hidden
  aliases: [exposed]
Detect:
  definition: A Basic action. Pass an Intelligence check to expose a Hidden enemy within {{ detect-range }}.
  anchor: detect
Reinforcements:
  definition: Fighters who did not deploy, kept as a face-down deck. As each End phase opens you may draw one, and set them up within {{ arrival-depth }} of your edge.
  anchor: reinforcements
  aliases: [reserves]
  differs: One card a round, with no roll. Waiting reserves do not keep a gang in the battle.
Bottle test:
  definition: The usual test of whether a gang's nerve holds. While your Gang Relic stands you may roll two dice, and by our ruling keep the lower.
  anchor: bottle-tests
  aliases: [Bottle tests]
  differs: The relic gives a second die, not an automatic pass.
Bottle Out:
  definition: After failing a Bottle test you may withdraw everyone but your Seriously Injured. The enemy then gets one extra round.
  anchor: bottle-tests
  aliases: [Bottled Out]
  differs: The Seriously Injured stay, and the gang still scores flags and captives in the final count.
Victory Points:
  definition: The score. They come from six deeds that each pay once, from kills, and from the final count of zones, flags and captives.
  anchor: victory-points
  aliases: [VP, Victory Point]
  differs: Kills can score, and zones are counted at the end.
Control Zone:
  definition: The neutral circle of {{ control-radius }} radius in the middle of the table. The gang with more Active, Pinned and Engaged fighters in it at the end gains 1 VP.
  anchor: control-zone
Control Terminal:
  definition: The cogitator in the middle of the table. A Double action and an Intelligence check, with a penalty of D3−1, let a fighter switch a condition or download Valuable Data.
  anchor: control-terminal
  aliases: [terminal, Valuable Data]
Bad Air:
  definition: A condition switched at the terminal. In each End phase, fighters with Toughness {{ bad-air-toughness }} or less take a Flesh Wound.
  anchor: bad-air
Hazard Lights Only:
  definition: A condition switched at the terminal. Low light gives −1 to shooting, Initiative and Detect, and slows movement.
  anchor: hazard-lights-only
  aliases: [Hazard Lights]
Secure Zone:
  definition: A {{ zone-side }} square in the corner of quadrant A or D. It holds its owner's Gang Relic and any enemy captives.
  anchor: secure-zones
  aliases: [Secure Zones]
Gang Relic:
  definition: A fixed objective in your Secure Zone, with Toughness {{ relic-toughness }} and {{ relic-wounds }} Wounds. While it stands, you may roll a second die in Bottle tests. The enemy gains 1 VP for destroying it.
  anchor: gang-relic
  aliases: [relic]
  differs: Only its last Wound scores, and it never has a save.
Captive:
  definition: A Captured fighter from your roster, held in the enemy Secure Zone. Each one still there at the end gives the enemy 1 VP.
  anchor: captives
  aliases: [captives, Captured fighter]
Flag Zone:
  definition: A {{ zone-side }} square in the corner of quadrant B or C. It holds its owner's Flag Stand.
  anchor: flag-zones
  aliases: [Flag Zones]
Gang Flag:
  definition: A flag that either gang can grab, carry and post. On its own stand it gives its gang +1 to Cool and Willpower checks.
  anchor: gang-flag
  aliases: [flag, Flag Stand]
Extra round:
  definition: The last round, played once a gang has nobody on the table but its Seriously Injured. It has a Priority phase and an Action phase, but no End phase.
  anchor: ending-the-battle
