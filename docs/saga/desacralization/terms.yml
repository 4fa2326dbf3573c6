S:
  definition: The Short range stick, {{ S }} long, or {{ metric-S }} in metric play.
  anchor: ranges
M:
  definition: The Medium range stick, {{ M }} long, or {{ metric-M }} in metric play.
  anchor: ranges
L:
  definition: The Long range stick, {{ L }} long, or {{ metric-L }} in metric play.
  anchor: ranges
Player 1:
  definition: The player who places terrain first, deploys first and takes the first turn. Player 2 picks terrain first and places the first marker.
  anchor: first-player
  aliases: [first player]
Objective marker:
  definition: Each player places {{ markers }}. Destroying your opponent's changes the cap on your massacre points.
  anchor: markers
  aliases: [objective markers, marker, markers]
Desecrate:
  definition: To destroy an enemy objective marker by charging it. You may try from your turn {{ first-charge }}.
  anchor: desecrating
  aliases: [desecration, desacralization, desacralisation]
Failed attack:
  definition: A charge that leaves an enemy marker standing. It raises the attacker's cap by 1, at most once for each marker in a turn.
  anchor: failed-attacks
  aliases: [failed attacks, unsuccessful attack]
Massacre points:
  definition: Points for the enemy figures and units that you destroy. They become your VP, up to your cap.
  anchor: massacre-points
Cap:
  definition: The most massacre points that can count for you. It depends on how many enemy markers are left, plus 1 for each of your failed attacks.
  anchor: cap
  aliases: [caps]
Victory Points:
  definition: Your massacre points or your cap, whichever is lower. You need {{ lead }} more than your opponent to win.
  anchor: victory-points
  aliases: [VP]
