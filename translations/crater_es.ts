<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Crater</name>
    <message>
        <source>A shot lands</source>
        <translation>Llega un disparo</translation>
    </message>
    <message>
        <source>{weapon} at ({cx}, {cy}): radius {r}, damage {D}. First it removes cells; then their owners take the damage.</source>
        <translation>{weapon} en ({cx}, {cy}): radio {r}, daño {D}. Primero quita celdas; después, sus dueños reciben el daño.</translation>
    </message>
    <message>
        <source>Carve: test each cell near the centre</source>
        <translation>Perforar: probar cada celda cerca del centro</translation>
    </message>
    <message>
        <source>Three sine waves bend a circle of radius {r}, with irr = {irr}. Each cell around ({cx}, {cy}) will be tested against this edge.</source>
        <translation>Tres ondas de seno deforman un círculo de radio {r}, con irr = {irr}. Cada celda alrededor de ({cx}, {cy}) se comparará con este borde.</translation>
    </message>
    <message>
        <source>If d ≤ R, the cell goes</source>
        <translation>Si d ≤ R, la celda se va</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) goes: its centre is {d} away, and at θ = {θ} the edge is farther out, at {R}. The wall shows, and element {n} loses a cell.</source>
        <translation>La celda ({x}, {y}) se va: su centro está a {d} y, con θ = {θ}, el borde llega más lejos, a {R}. Se ve la pared y el elemento {n} pierde una celda.</translation>
    </message>
    <message>
        <source>If d &gt; R, the cell stays</source>
        <translation>Si d &gt; R, la celda se queda</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) stays: its centre is {d} away, but at θ = {θ} the edge reaches only {R}.</source>
        <translation>La celda ({x}, {y}) se queda: su centro está a {d}, pero con θ = {θ} el borde solo llega a {R}.</translation>
    </message>
    <message>
        <source>If it is already a hole, skip it</source>
        <translation>Si ya es un hueco, saltarla</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is already a hole, so element {n} cannot lose it again.</source>
        <translation>La celda ({x}, {y}) ya es un hueco, así que el elemento {n} no puede perderla otra vez.</translation>
    </message>
    <message>
        <source>Tunnel: follow the bullet onwards</source>
        <translation>Túnel: seguir a la bala</translation>
    </message>
    <message>
        <source>The bullet flies on for {j}·{r_b}·{e} = {L} cells past the impact, to ({x}, {y}).</source>
        <translation>La bala sigue {j}·{r_b}·{e} = {L} celdas más allá del impacto, hasta ({x}, {y}).</translation>
    </message>
    <message>
        <source>If the cell there is solid, carve again</source>
        <translation>Si esa celda es sólida, perforar otra vez</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is solid, so the bullet carves a smaller hole there, of radius {u}·{r_b} = {r′}.</source>
        <translation>La celda ({x}, {y}) es sólida, así que la bala abre allí un hueco menor, de radio {u}·{r_b} = {r′}.</translation>
    </message>
    <message>
        <source>If it is empty, carve nothing</source>
        <translation>Si está vacía, no perforar</translation>
    </message>
    <message>
        <source>There is nothing solid at ({x}, {y}), so the bullet makes no hole there.</source>
        <translation>No hay nada sólido en ({x}, {y}), así que la bala no abre un hueco allí.</translation>
    </message>
    <message>
        <source>{count} bullets that hit it</source>
        <translation>{count} balas que la alcanzan</translation>
    </message>
    <message>
        <source>One rocket that hits it</source>
        <translation>Un cohete que la alcanza</translation>
    </message>
    <message>
        <source>Two bombs, each at d = {d}</source>
        <translation>Dos bombas, cada una a d = {d}</translation>
    </message>
    <message>
        <source>An element is {w}×{h} cells, and each cell is 2×2 units. Its hp is b + k·√A, where A is its area in units, b = {b} and k = {k}. Find its hp, to one decimal.</source>
        <translation>Un elemento mide {w}×{h} celdas, y cada celda mide 2×2 unidades. Su hp es b + k·√A, donde A es su área en unidades, b = {b} y k = {k}. Calcula su hp con un decimal.</translation>
    </message>
    <message>
        <source>That is the area in cells. Each cell is 2×2 units, so A = 4·w·h.</source>
        <translation>Usaste el área en celdas. Cada celda mide 2×2 unidades, así que A = 4·w·h.</translation>
    </message>
    <message>
        <source>Take the square root of the area before you multiply by k.</source>
        <translation>Saca la raíz cuadrada del área antes de multiplicar por k.</translation>
    </message>
    <message>
        <source>Multiply first, and add b last.</source>
        <translation>Multiplica primero y suma b al final.</translation>
    </message>
    <message>
        <source>Find A = 4·w·h, take its square root, multiply by k, and add b.</source>
        <translation>Calcula A = 4·w·h, saca su raíz, multiplica por k y suma b.</translation>
    </message>
    <message>
        <source>A = 4·{w}·{h} = {A}, so hp = {b} + {k}·√{A} = {hp:1}.</source>
        <translation>A = 4·{w}·{h} = {A}, así que hp = {b} + {k}·√{A} = {hp:1}.</translation>
    </message>
    <message>
        <source>A rocket with damage D = {D} and splash radius S = {S} lands at the dot and misses the card. The splash does 0.7·D·(1 − d/S), where d is the distance to the card&apos;s nearest point. Find d and the damage, to one decimal.</source>
        <translation>Un cohete con daño D = {D} y radio de onda S = {S} cae en el punto, sin tocar la tarjeta. La onda causa 0.7·D·(1 − d/S), donde d es la distancia al punto más cercano de la tarjeta. Calcula d y el daño con un decimal.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>You left out the 0.7: a splash is weaker than a hit.</source>
        <translation>Te faltó el 0.7: la onda es más débil que un impacto directo.</translation>
    </message>
    <message>
        <source>The splash fades with distance: use 1 − d/S, not d/S.</source>
        <translation>La onda se debilita con la distancia: usa 1 − d/S, no d/S.</translation>
    </message>
    <message>
        <source>You added the two gaps. The straight distance is √(dx² + dy²).</source>
        <translation>Sumaste las dos diferencias. La distancia en línea recta es √(dx² + dy²).</translation>
    </message>
    <message>
        <source>The nearest point is the corner. Use Pythagoras for d, then put it into the formula.</source>
        <translation>El punto más cercano es la esquina. Calcula d con Pitágoras y ponla en la fórmula.</translation>
    </message>
    <message>
        <source>d = √({dx}² + {dy}²) = {d}, so the damage is 0.7·{D}·(1 − {d}/{S}) = {taken:1}.</source>
        <translation>d = √({dx}² + {dy}²) = {d}, así que el daño es 0.7·{D}·(1 − {d}/{S}) = {taken:1}.</translation>
    </message>
    <message>
        <source>The card has hp {hp}. A bullet that hits does 14 damage, and a rocket {D}. A bomb that misses by d does 0.7·170·(1 − d/60). Which attack detaches the card?</source>
        <translation>La tarjeta tiene hp {hp}. Una bala que acierta causa 14 de daño, y un cohete, {D}. Una bomba que falla por d causa 0.7·170·(1 − d/60). ¿Qué ataque desprende la tarjeta?</translation>
    </message>
    <message>
        <source>Add up the damage of each attack, and compare it with the hp.</source>
        <translation>Suma el daño de cada ataque y compáralo con el hp.</translation>
    </message>
    <message>
        <source>That adds up to only {total:1}, which is under the hp of {hp}.</source>
        <translation>Eso solo suma {total:1}, menos que el hp de {hp}.</translation>
    </message>
    <message>
        <source>{attack}: {total:1} in all, which reaches the hp of {hp}.</source>
        <translation>{attack}: {total:1} en total, suficiente para el hp de {hp}.</translation>
    </message>
    <message>
        <source>One rocket of damage {D} has hit the card, and another the navbar. Set the hit points so that the card stays but the navbar still detaches.</source>
        <translation>Un cohete de daño {D} alcanzó la tarjeta, y otro, el menú. Ajusta el hp para que la tarjeta resista y el menú siga desprendiéndose.</translation>
    </message>
    <message>
        <source>With b = 20, k = {k} puts the card&apos;s hp above {D} and the navbar&apos;s below it.</source>
        <translation>Con b = 20, k = {k} deja el hp de la tarjeta por encima de {D} y el del menú por debajo.</translation>
    </message>
    <message>
        <source>The card has not been hit yet. Fire a rocket at it.</source>
        <translation>La tarjeta aún no recibe daño. Dispárale un cohete.</translation>
    </message>
    <message>
        <source>The card still comes off: its hp must be more than the damage.</source>
        <translation>La tarjeta aún se desprende: su hp debe ser mayor que el daño.</translation>
    </message>
    <message>
        <source>Now the navbar holds too. It is smaller, so a little less hp will do.</source>
        <translation>Ahora el menú también resiste. Es más pequeño, así que basta con bajar un poco el hp.</translation>
    </message>
    <message>
        <source>Splash: measure to each element that was not hit</source>
        <translation>Onda: medir hasta cada elemento no alcanzado</translation>
    </message>
    <message>
        <source>The blast is felt up to {S} cells from ({cx}, {cy}). Elements that lost no cell may still take part of its damage of {D}.</source>
        <translation>La explosión se siente hasta {S} celdas de ({cx}, {cy}). Los elementos que no perdieron celdas aún pueden recibir parte de su daño de {D}.</translation>
    </message>
    <message>
        <source>If d &lt; S, it takes a share</source>
        <translation>Si d &lt; S, recibe una parte</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away, within the splash, so it will take 0.7·{D}·(1 − {d}/{S}) = {D′}.</source>
        <translation>El punto más cercano del elemento {n} está a {d}, dentro de la onda, así que recibirá 0.7·{D}·(1 − {d}/{S}) = {D′}.</translation>
    </message>
    <message>
        <source>If d ≥ S, it feels nothing</source>
        <translation>Si d ≥ S, no siente nada</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away. The splash ends at {S}, so it feels nothing.</source>
        <translation>El punto más cercano del elemento {n} está a {d}. La onda termina en {S}, así que no siente nada.</translation>
    </message>
    <message>
        <source>Damage: add it to the element&apos;s total</source>
        <translation>Daño: sumarlo al total del elemento</translation>
    </message>
    <message>
        <source>Element {n} has area {A}, so its hp is {hp}. It takes the damage once: its total goes from {Σ_0} to {Σ_0} + {ΔΣ} = {Σ}.</source>
        <translation>El elemento {n} tiene área {A}, así que su hp es {hp}. Recibe el daño una sola vez: su total pasa de {Σ_0} a {Σ_0} + {ΔΣ} = {Σ}.</translation>
    </message>
    <message>
        <source>Crack: on passing 30%, 55% and 80% of hp</source>
        <translation>Grietas: al pasar el 30%, 55% y 80% del hp</translation>
    </message>
    <message>
        <source>The damage to element {n} has passed {%}% of its hp, so {i} cracks set out from ({cx}, {cy}), each {L:1} cells long.</source>
        <translation>El daño del elemento {n} pasó el {%}% de su hp, así que salen {i} grietas de ({cx}, {cy}), cada una de {L:1} celdas.</translation>
    </message>
    <message>
        <source>Turn a little, step, and darken the cell</source>
        <translation>Girar un poco, avanzar y oscurecer la celda</translation>
    </message>
    <message>
        <source>The crack turns to θ = {θ} and steps onto cell ({x}, {y}) of element {n}: {before} × {m} gives {after}.</source>
        <translation>La grieta gira a θ = {θ} y pisa la celda ({x}, {y}) del elemento {n}: {before} × {m} da {after}.</translation>
    </message>
    <message>
        <source>Pass over holes and other elements</source>
        <translation>Pasar por alto huecos y otros elementos</translation>
    </message>
    <message>
        <source>The crack steps onto ({x}, {y}), which is not a solid cell of element {n}, so it leaves no mark.</source>
        <translation>La grieta pisa ({x}, {y}), que no es una celda sólida del elemento {n}, así que no deja marca.</translation>
    </message>
    <message>
        <source>A large element never detaches</source>
        <translation>Un elemento grande nunca se desprende</translation>
    </message>
    <message>
        <source>Element {n} has area {A}, which is not under {A_max}. It is too large to detach, however much damage it takes.</source>
        <translation>El elemento {n} tiene área {A}, que no es menor que {A_max}. Es demasiado grande para desprenderse, por mucho daño que reciba.</translation>
    </message>
    <message>
        <source>A small element may detach</source>
        <translation>Un elemento pequeño puede desprenderse</translation>
    </message>
    <message>
        <source>Element {n} has area {A}, which is under {A_max}, so it can detach. Has it taken enough?</source>
        <translation>El elemento {n} tiene área {A}, menor que {A_max}, así que puede desprenderse. ¿Ya recibió suficiente?</translation>
    </message>
    <message>
        <source>If its damage reaches its hp, it gives way</source>
        <translation>Si su daño alcanza su hp, cede</translation>
    </message>
    <message>
        <source>Element {n} gives way: its damage of {Σ} has reached its hp of {hp}.</source>
        <translation>El elemento {n} cede: su daño de {Σ} alcanzó su hp de {hp}.</translation>
    </message>
    <message>
        <source>If it has lost too many cells, it gives way</source>
        <translation>Si perdió demasiadas celdas, cede</translation>
    </message>
    <message>
        <source>Element {n} still has hp left, but gives way: it has lost {lost} of {cells} cells, and the limit is {f·cells}.</source>
        <translation>Al elemento {n} aún le queda hp, pero cede: perdió {lost} de {cells} celdas, y el límite es {f·cells}.</translation>
    </message>
    <message>
        <source>Otherwise it holds</source>
        <translation>Si no, resiste</translation>
    </message>
    <message>
        <source>Element {n} holds: its damage of {Σ} is under its hp of {hp}, and its count of lost cells, {lost}, is under {f·cells}.</source>
        <translation>El elemento {n} resiste: su daño de {Σ} es menor que su hp de {hp}, y su cuenta de celdas perdidas, {lost}, es menor que {f·cells}.</translation>
    </message>
    <message>
        <source>Detach: turn the element into a sprite</source>
        <translation>Desprender: convertir el elemento en un sprite</translation>
    </message>
    <message>
        <source>Element {n} detaches. The cells that it still has move from the grid into a sprite of {W}×{H}.</source>
        <translation>El elemento {n} se desprende. Las celdas que le quedan pasan de la cuadrícula a un sprite de {W}×{H}.</translation>
    </message>
    <message>
        <source>Copy each cell, and leave a hole</source>
        <translation>Copiar cada celda y dejar un hueco</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) leaves with element {n}: its colour {before} goes into the sprite, and the wall shows in its place.</source>
        <translation>La celda ({x}, {y}) se va con el elemento {n}: su color {before} pasa al sprite y en su lugar se ve la pared.</translation>
    </message>
    <message>
        <source>Throw it away from the impact</source>
        <translation>Lanzarlo lejos del impacto</translation>
    </message>
    <message>
        <source>With area {A}, element {n} flies away from the impact at {v:1} cells/s, plus 60 upwards, and spins at {ω} rad/s.</source>
        <translation>Con área {A}, el elemento {n} se aleja del impacto a {v:1} celdas/s, más 60 hacia arriba, y gira a {ω} rad/s.</translation>
    </message>
    <message>
        <source>Hit points from the area</source>
        <translation>Puntos de vida según el área</translation>
    </message>
    <message>
        <source>How far the edge reaches</source>
        <translation>Hasta dónde llega el borde</translation>
    </message>
    <message>
        <source>Three waves round the hole</source>
        <translation>Tres ondulaciones en el borde</translation>
    </message>
    <message>
        <source>Hit points of the image</source>
        <translation>Puntos de vida de la imagen</translation>
    </message>
    <message>
        <source>How far on the bullet carves</source>
        <translation>Dónde vuelve a perforar la bala</translation>
    </message>
    <message>
        <source>Bullets needed, rounded up</source>
        <translation>Balas necesarias, redondeando arriba</translation>
    </message>
    <message>
        <source>Splash damage at a distance</source>
        <translation>Daño de la onda según la distancia</translation>
    </message>
    <message>
        <source>Is it small enough to detach?</source>
        <translation>¿Su tamaño le permite desprenderse?</translation>
    </message>
    <message>
        <source>Has it lost too many cells?</source>
        <translation>¿Perdió demasiadas celdas?</translation>
    </message>
    <message>
        <source>How fast a piece is thrown</source>
        <translation>A qué velocidad sale una pieza</translation>
    </message>
    <message>
        <source>Where a piece has fallen to</source>
        <translation>Hasta dónde cayó una pieza</translation>
    </message>
    <message>
        <source>Does soot darken the cell?</source>
        <translation>¿El hollín oscurece la celda?</translation>
    </message>
    <message>
        <source>One channel of the wall, in shadow</source>
        <translation>Un canal de la pared, en sombra</translation>
    </message>
    <message>
        <source>The curve is the edge of a hole, and the dots are the centres of the cells. Paint every cell that the carve removes.</source>
        <translation>La curva es el borde de un hueco y los puntos son los centros de las celdas. Pinta todas las celdas que se van.</translation>
    </message>
    <message>
        <source>Touching the hole is not enough: the cell&apos;s centre must be inside the edge.</source>
        <translation>No basta con tocar el hueco: el centro de la celda debe quedar dentro del borde.</translation>
    </message>
    <message>
        <source>A cell need not lie wholly inside. It goes as soon as its centre does.</source>
        <translation>La celda no tiene que quedar entera adentro. Se va si su centro está dentro.</translation>
    </message>
    <message>
        <source>Go row by row, and ask of each dot: is it inside the curve?</source>
        <translation>Ve fila por fila y pregúntate: ¿este punto está dentro de la curva?</translation>
    </message>
    <message>
        <source>The cells whose centre is inside. Row by row from the top: {rows}.</source>
        <translation>Las celdas con el centro adentro. Por filas, desde arriba: {rows}.</translation>
    </message>
    <message>
        <source>A bullet of radius r = {r} lands at the dot. For each cell that it flies, it moves by ({ux}, {uy}). It carves again 0.9·r·e and 1.75·r·e cells past the impact, with e = {e}. Mark both centres.</source>
        <translation>Una bala de radio r = {r} cae en el punto. Por cada celda que vuela, se mueve ({ux}, {uy}). Vuelve a perforar a 0.9·r·e y a 1.75·r·e celdas del impacto, con e = {e}. Marca los dos centros.</translation>
    </message>
    <message>
        <source>You left out e. Multiply both distances by it.</source>
        <translation>Te faltó e. Multiplica las dos distancias por e.</translation>
    </message>
    <message>
        <source>Both distances are measured from the impact, not from the hole before.</source>
        <translation>Las dos distancias se miden desde el impacto, no desde el hueco anterior.</translation>
    </message>
    <message>
        <source>Work out each distance, then multiply the move by it. A negative y is upwards.</source>
        <translation>Calcula cada distancia y multiplícala por el movimiento. Una y negativa va hacia arriba.</translation>
    </message>
    <message>
        <source>The distances are {L1} and {L2}, so the centres are ({x1:1}, {y1:1}) and ({x2:1}, {y2:1}).</source>
        <translation>Las distancias son {L1} y {L2}, así que los centros son ({x1:1}, {y1:1}) y ({x2:1}, {y2:1}).</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>sombra</translation>
    </message>
    <message>
        <source>back wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>charred rim</source>
        <translation>orilla negra</translation>
    </message>
    <message>
        <source>soot</source>
        <translation>hollín</translation>
    </message>
    <message>
        <source>the page&apos;s picture is {w}×{h}, but must be {width}×{height}</source>
        <translation>la imagen de la página mide {w}×{h}, pero debe medir {width}×{height}</translation>
    </message>
    <message>
        <source>the page&apos;s picture has transparent pixels, but must be opaque</source>
        <translation>la imagen de la página tiene píxeles transparentes, pero debe ser opaca</translation>
    </message>
    <message>
        <source>a page can have at most {most} elements, not {count}</source>
        <translation>una página puede tener como máximo {most} elementos, no {count}</translation>
    </message>
    <message>
        <source>element {n}</source>
        <translation>elemento {n}</translation>
    </message>
    <message>
        <source>A web page to shoot at. Empty cells: {holes}. Elements still attached: {attached} of {count}.</source>
        <translation>Una página web a la que disparar. Celdas vacías: {holes}. Elementos que siguen en su lugar: {attached} de {count}.</translation>
    </message>
    <message>
        <source>{hp}, never detaches</source>
        <translation>{hp}, no se desprende</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bala</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Cráter</translation>
    </message>
    <message>
        <source>Pick a weapon and click the page. Keys: arrows to aim, Space to fire.</source>
        <translation>Elige un arma y haz clic en la página. Teclas: flechas para apuntar, Espacio dispara.</translation>
    </message>
    <message>
        <source>Scorch: measure each cell&apos;s distance to the new hole</source>
        <translation>Quemadura: medir de cada celda al hueco nuevo</translation>
    </message>
    <message>
        <source>Solid cells within {w} of what this shot carved may be burnt. The farther out, the fewer of them darken.</source>
        <translation>Las celdas sólidas a {w} o menos de lo que perforó este disparo pueden quemarse. Cuanto más lejos, menos se oscurecen.</translation>
    </message>
    <message>
        <source>If d ≤ 1.5, char it</source>
        <translation>Si d ≤ 1.5, carbonizarla</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is on the rim, {d} from the hole, so it is charred: {before} × {m} gives {after}.</source>
        <translation>La celda ({x}, {y}) está en la orilla, a {d} del hueco, así que se carboniza: {before} × {m} da {after}.</translation>
    </message>
    <message>
        <source>If the soot beats the threshold, darken it</source>
        <translation>Si el hollín supera el umbral, oscurecerla</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is {d} from the hole. Its soot {p:3} beats the threshold {bayer:3}, so {before} × {m} gives {after}.</source>
        <translation>La celda ({x}, {y}) está a {d} del hueco. Su hollín {p:3} supera el umbral {bayer:3}, así que {before} × {m} da {after}.</translation>
    </message>
    <message>
        <source>Otherwise it stays clean</source>
        <translation>Si no, queda limpia</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is {d} from the hole. Its soot {p:3} does not beat the threshold {bayer:3}, so it keeps its colour.</source>
        <translation>La celda ({x}, {y}) está a {d} del hueco. Su hollín {p:3} no supera el umbral {bayer:3}, así que conserva su color.</translation>
    </message>
    <message>
        <source>Shadow: from each empty cell, look towards the light</source>
        <translation>Sombra: desde cada celda vacía, mirar hacia la luz</translation>
    </message>
    <message>
        <source>Each empty cell of these {W}×{H} looks up and to the left. A solid cell there blocks the light, and the wall darkens × {m}.</source>
        <translation>Cada celda vacía de esta zona de {W}×{H} mira arriba a la izquierda. Una celda sólida allí tapa la luz, y la pared se oscurece × {m}.</translation>
    </message>
    <message>
        <source>If a lip is near enough, shade the wall</source>
        <translation>Si hay una orilla cerca, sombrear la pared</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has a lip {q} rows up. Its shade {p} beats the threshold {bayer:3}, so the wall&apos;s {before} × {m} gives {after}.</source>
        <translation>La celda ({x}, {y}) tiene una orilla {q} filas arriba. Su sombra {p} supera el umbral {bayer:3}, así que la pared {before} × {m} da {after}.</translation>
    </message>
    <message>
        <source>If the dither skips it, show the plain wall</source>
        <translation>Si el tramado la salta, mostrar la pared tal cual</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has a lip {q} rows up, but its shade {p} does not beat the threshold {bayer:3}. The wall stays {before}.</source>
        <translation>La celda ({x}, {y}) tiene una orilla {q} filas arriba, pero su sombra {p} no supera el umbral {bayer:3}. La pared sigue en {before}.</translation>
    </message>
    <message>
        <source>If there is no lip, show the plain wall</source>
        <translation>Si no hay orilla, mostrar la pared tal cual</translation>
    </message>
    <message>
        <source>Nothing solid is 2 to 4 rows above cell ({x}, {y}) towards the light, so it shows the plain wall: {before}.</source>
        <translation>No hay nada sólido de 2 a 4 filas sobre la celda ({x}, {y}) hacia la luz, así que muestra la pared tal cual: {before}.</translation>
    </message>
    <message>
        <source>Draw the page, then what passes over it</source>
        <translation>Dibujar la página y lo que pasa sobre ella</translation>
    </message>
    <message>
        <source>The grid is copied to the canvas. What flies is drawn on top and changes no cell. Flying pixels: {i}. Falling pieces: {j}.</source>
        <translation>La cuadrícula se copia al lienzo. Lo que vuela se dibuja encima y no cambia ninguna celda. Píxeles en vuelo: {i}. Piezas que caen: {j}.</translation>
    </message>
    <message>
        <source>Work out where each piece has fallen to</source>
        <translation>Calcular hasta dónde cayó cada pieza</translation>
    </message>
    <message>
        <source>Element {n} came off {t} s ago. Its throw and a gravity of {g} have taken it from ({x_0}, {y_0}) to ({x}, {y}).</source>
        <translation>El elemento {n} se desprendió hace {t} s. Su impulso y una gravedad de {g} lo llevaron de ({x_0}, {y_0}) a ({x}, {y}).</translation>
    </message>
    <message>
        <source>Embers and the flash glow</source>
        <translation>Brillan las brasas y el destello</translation>
    </message>
    <message>
        <source>An ember or the flash glows on pixel ({x}, {y}): for this frame, {before} shows as {after}.</source>
        <translation>Una brasa o el destello brilla en el píxel ({x}, {y}): en este fotograma, {before} se ve como {after}.</translation>
    </message>
    <message>
        <source>Pieces cover the page</source>
        <translation>Las piezas tapan la página</translation>
    </message>
    <message>
        <source>A falling piece covers pixel ({x}, {y}): for this frame, {before} shows as {after}.</source>
        <translation>Una pieza que cae tapa el píxel ({x}, {y}): en este fotograma, {before} se ve como {after}.</translation>
    </message>
    <message>
        <source>Debris, sparks and dust fly past</source>
        <translation>Pasan escombros, chispas y polvo</translation>
    </message>
    <message>
        <source>Debris, a spark or dust crosses pixel ({x}, {y}): for this frame, {before} shows as {after}.</source>
        <translation>Un escombro, una chispa o polvo cruza el píxel ({x}, {y}): en este fotograma, {before} se ve como {after}.</translation>
    </message>
    <message>
        <source>Bars show the hp that is left</source>
        <translation>Las barras muestran el hp restante</translation>
    </message>
    <message>
        <source>An hp bar covers pixel ({x}, {y}): for this frame, {before} shows as {after}.</source>
        <translation>Una barra de hp tapa el píxel ({x}, {y}): en este fotograma, {before} se ve como {after}.</translation>
    </message>
    <message>
        <source>Automatic fire: a new page every 22 s</source>
        <translation>Fuego automático: una página nueva cada 22 s</translation>
    </message>
    <message>
        <source>After 22 s of automatic fire the page is built again: every cell is solid, and all damage is back to 0.</source>
        <translation>Tras 22 s de fuego automático, la página se reconstruye: todas las celdas son sólidas y el daño vuelve a 0.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Can detach</source>
        <translation>Se desprende</translation>
    </message>
    <message>
        <source>detached</source>
        <translation>desprendido</translation>
    </message>
    <message>
        <source>page</source>
        <translation>página</translation>
    </message>
    <message>
        <source>navbar</source>
        <translation>menú</translation>
    </message>
    <message>
        <source>image</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>card</source>
        <translation>tarjeta</translation>
    </message>
    <message>
        <source>button</source>
        <translation>botón</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>icon</source>
        <translation>ícono</translation>
    </message>
    <message>
        <source>Owner of each cell</source>
        <translation>Dueño de cada celda</translation>
    </message>
    <message>
        <source>Edge curve</source>
        <translation>Curva del borde</translation>
    </message>
    <message>
        <source>Splash radius</source>
        <translation>Radio de la onda</translation>
    </message>
    <message>
        <source>Table of elements</source>
        <translation>Tabla de elementos</translation>
    </message>
    <message>
        <source>Table of damage</source>
        <translation>Tabla de daño</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
    <message>
        <source>Base hp</source>
        <translation>Hp base</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureza</translation>
    </message>
    <message>
        <source>Image hardness</source>
        <translation>Dureza de imagen</translation>
    </message>
    <message>
        <source>Rocket radius</source>
        <translation>Radio del cohete</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Aspereza</translation>
    </message>
    <message>
        <source>Large lobes</source>
        <translation>Lóbulos grandes</translation>
    </message>
    <message>
        <source>Small teeth</source>
        <translation>Dientes pequeños</translation>
    </message>
    <message>
        <source>Rocket damage</source>
        <translation>Daño del cohete</translation>
    </message>
    <message>
        <source>Bullet radius</source>
        <translation>Radio de la bala</translation>
    </message>
    <message>
        <source>Bullet roughness</source>
        <translation>Aspereza de bala</translation>
    </message>
    <message>
        <source>Bullet damage</source>
        <translation>Daño de la bala</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Scorch width</source>
        <translation>Ancho quemado</translation>
    </message>
    <message>
        <source>Light in shadow</source>
        <translation>Luz en la sombra</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>Límite de tamaño</translation>
    </message>
    <message>
        <source>Loss limit</source>
        <translation>Límite de pérdida</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>cells/s²</source>
        <translation>celdas/s²</translation>
    </message>
    <message>
        <source>Auto fire</source>
        <translation>Fuego automático</translation>
    </message>
    <message>
        <source>Work out the hit points</source>
        <translation>Calcula los puntos de vida</translation>
    </message>
    <message>
        <source>Paint the cells that go</source>
        <translation>Pinta las celdas que se van</translation>
    </message>
    <message>
        <source>Work out the splash</source>
        <translation>Calcula la onda expansiva</translation>
    </message>
    <message>
        <source>Follow the bullet</source>
        <translation>Sigue a la bala</translation>
    </message>
    <message>
        <source>Pick the shot that detaches the card</source>
        <translation>Elige el disparo que desprende la tarjeta</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Salva la tarjeta</translation>
    </message>
    <message>
        <source>If d &gt; w, leave it</source>
        <translation>Si d &gt; w, dejarla</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is more than {w} from every cell that this shot carved, so it is not burnt.</source>
        <translation>La celda ({x}, {y}) está a más de {w} de todas las que perforó este disparo, así que no se quema.</translation>
    </message>
</context>
<context>
    <name>PageEditor</name>
    <message>
        <source>Your own page</source>
        <translation>Tu propia página</translation>
    </message>
    <message>
        <source>Drag over the picture to make an element</source>
        <translation>Arrastra sobre la imagen para crear un elemento</translation>
    </message>
    <message>
        <source>Drag an element to move it, or its round corner to resize it. Hold Shift to draw on top of another.</source>
        <translation>Arrastra un elemento para moverlo, o el círculo de su esquina para cambiar su tamaño. Mantén Mayús para dibujar encima de otro.</translation>
    </message>
    <message>
        <source>The page and its elements</source>
        <translation>La página y sus elementos</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>This element is an &amp;image</source>
        <translation>Este elemento es una &amp;imagen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;gregar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Keys: Insert adds, Delete removes, Space picks the next. Arrows move; with Shift they resize, and with Ctrl they go faster.</source>
        <translation>Teclas: Insert agrega, Supr elimina, Espacio elige el siguiente. Las flechas mueven; con Mayús cambian el tamaño y con Ctrl van más rápido.</translation>
    </message>
    <message>
        <source>Show the &amp;whole picture</source>
        <translation>Mostrar &amp;toda la imagen</translation>
    </message>
    <message>
        <source>That cannot be done: {reason}.</source>
        <translation>No se puede hacer: {reason}.</translation>
    </message>
    <message>
        <source>Discard your changes to the elements?</source>
        <translation>¿Descartar tus cambios en los elementos?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Preparing the picture…</source>
        <translation>Preparando la imagen…</translation>
    </message>
</context>
</TS>
