Gang Relic:
  definition: >-
    The objective in the middle of a gang's corner, with Toughness {{ relic-toughness }} and
    {{ relic-wounds }} Wounds. Enemies score 1 VP for each Wound it loses. While it stands, its gang
    may pass Bottle tests without rolling.
  anchor: gang-relic
  aliases: [relic]
  differs: Every Wound scores, it passes Bottle tests outright, and the Underdog's has a save.
Corner zone:
  definition: >-
    A square in a corner of the battlefield, a quarter of its side across. No terrain goes in it.
    It is the deployment zone of the gang that draws it.
  anchor: table-size
Priority:
  definition: >-
    The order of the players. A roll-off before terrain is placed sets it for terrain, corners,
    deployment and round 1. By our ruling, roll off again for each later round.
  anchor: priority
  aliases: [priority order]
  differs: Settled by a roll-off among up to four gangs.
Difficult Terrain:
  definition: >-
    The whole ground level. Each 1″ on foot costs 2″ of Movement, unless the fighter has Strider.
    Platforms, flight and grapnels are not slowed.
  anchor: difficult-terrain
Tactics card:
  definition: >-
    Put aside up to half of yours and shuffle the rest. On each draw, take three and keep one. The
    text does not say when you draw.
  anchor: tactics-cards
  differs: Drawn from a shuffled deck, three at a time to keep one. No opening hand is given.
Infiltrator:
  definition: >-
    The one fighter a gang may deploy by the usual rules for infiltrating, before anyone else. With
    no legal spot, it starts touching its own relic.
  anchor: infiltrators
  differs: At most one a gang, deployed first.
Trench Detail:
  definition: >-
    The fighters who start in your corner: one Leader or Champion, and up to two Juves, Gangers or
    Specialists.
  anchor: crews
Reinforcements:
  definition: >-
    Every fighter who does not start, as a shuffled deck. As each round ends, you may bring up to
    D3−1 of them into your corner.
  anchor: reinforcements
  aliases: [reserves]
  differs: Up to D3−1 a round from round 1, arriving in your own corner.
Crew Rating:
  definition: >-
    The total value of the fighters a gang brings. We count the Infiltrator, the Trench Detail and
    the Reinforcements.
  anchor: underdog
Underdog:
  definition: >-
    The gang with the lowest Crew Rating. Its relic has a {{ underdog-save }} save that nothing
    modifies, and it gains 1 more Reputation.
  anchor: underdog
  differs: Goes by Crew Rating, and gives a relic save and Reputation.
Bottle test:
  definition: >-
    The usual test of a gang's will to stay, except that you may pass without rolling while your
    relic stands. Reserves do not count as casualties.
  anchor: bottle-tests
  differs: A standing relic lets you pass automatically.
Bottle Out:
  definition: >-
    Leave the battle by choice after failing a Bottle test. All your fighters come off the table, and
    each Seriously Injured one risks a Lasting Injury. You keep the VP from earlier play.
  anchor: bottle-out
  differs: Everyone leaves, and the Seriously Injured roll to avoid a Lasting Injury.
Wiped Out:
  definition: >-
    Out of the battle because a round ended with every fighter Out of Action or Broken, and no
    Reinforcements waiting. The gang can still win on VP.
  anchor: wiped-out
Truce:
  definition: >-
    An agreement by all remaining gangs to stop, after round {{ truce-round }} or later. Each rolls a
    D6 and loses 1 VP on a {{ truce-penalty }}.
  anchor: truce
Victory Points:
  definition: >-
    The score. You get 1 for each Wound on an enemy relic, 1 for holding an enemy corner through a
    round ({{ corner-limit }}), and 1 for being the last gang on the table. A Truce can cost you 1.
  anchor: victory-points
  aliases: [VP, Victory Point]
  differs: Scored as you play, mostly from relic Wounds, with no final count.
