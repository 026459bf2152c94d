<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Asteroids</name>
    <message>
        <source>4. If no asteroid is left, send a wave</source>
        <translation>4. Si no quedan asteroides, enviar una oleada</translation>
    </message>
    <message>
        <source>The list of asteroids is empty, so a wave of {N} with radius {R} starts at ({x}, {y}), just off the canvas.</source>
        <translation>La lista de asteroides está vacía, así que una oleada de {N} con radio {R} aparece en ({x}, {y}), justo fuera del lienzo.</translation>
    </message>
    <message>
        <source>Give each a random rotation</source>
        <translation>Dar a cada uno una rotación al azar</translation>
    </message>
    <message>
        <source>Asteroid {i} gets the rotation {θ}°, drawn at random from 0 to 359. It will keep that course until it is hit.</source>
        <translation>El asteroide {i} recibe la rotación {θ}°, elegida al azar entre 0 y 359. Mantendrá ese rumbo hasta recibir un impacto.</translation>
    </message>
    <message>
        <source>4. If some are left, wait</source>
        <translation>4. Si aún quedan, esperar</translation>
    </message>
    <message>
        <source>Asteroids in the list: {m}. A new wave comes only when it is empty.</source>
        <translation>Asteroides en la lista: {m}. Solo llega otra oleada cuando está vacía.</translation>
    </message>
    <message>
        <source>5. Move each asteroid, and test the shots</source>
        <translation>5. Mover cada asteroide y probar los disparos</translation>
    </message>
    <message>
        <source>It is the turn of asteroid {i}, of radius {r}. It moves, and is then tested against the shots, oldest first. Shots to test: {m}.</source>
        <translation>Es el turno del asteroide {i}, de radio {r}. Se mueve y luego se compara con los disparos, desde el más antiguo. Disparos por probar: {m}.</translation>
    </message>
    <message>
        <source>If the gap is 0 or more, try the next shot</source>
        <translation>Si la separación es 0 o más, probar el siguiente</translation>
    </message>
    <message>
        <source>Shot {j} misses: the centres are {d} apart, and {d} − ({r} + {r_s}) = {g} is not below 0.</source>
        <translation>El disparo {j} falla: los centros distan {d}, y {d} − ({r} + {r_s}) = {g} no es menor que 0.</translation>
    </message>
    <message>
        <source>If the gap is below 0, remove both and stop</source>
        <translation>Si la separación es negativa, quitar ambos y parar</translation>
    </message>
    <message>
        <source>Shot {j} hits: the centres are {d} apart, and {d} − ({r} + {r_s}) = {g} is below 0. Both are removed, and the score grows by 1.</source>
        <translation>El disparo {j} acierta: los centros distan {d}, y {d} − ({r} + {r_s}) = {g} es menor que 0. Se quitan los dos y el puntaje sube 1.</translation>
    </message>
    <message>
        <source>If it was big enough, split it</source>
        <translation>Si era bastante grande, dividirlo</translation>
    </message>
    <message>
        <source>Its radius {r} is over {r_min}, so it splits in {n}. Each fragment has half the radius, {r′}, and starts where the asteroid was.</source>
        <translation>Su radio {r} es mayor que {r_min}, así que se divide en {n}. Cada fragmento tiene la mitad del radio, {r′}, y nace donde estaba el asteroide.</translation>
    </message>
    <message>
        <source>Add fragment k, turned from the shot</source>
        <translation>Agregar el fragmento k, girado respecto al disparo</translation>
    </message>
    <message>
        <source>Fragment {k} gets the rotation {θ}° + {k}·{α}°/{n}, which points at {θ_k}°. It joins the end of the list, and first moves in the next tick.</source>
        <translation>El fragmento {k} recibe la rotación {θ}° + {k}·{α}°/{n}, que apunta a {θ_k}°. Va al final de la lista y empieza a moverse en el próximo tic.</translation>
    </message>
    <message>
        <source>If it was too small, leave nothing</source>
        <translation>Si era muy pequeño, no dejar nada</translation>
    </message>
    <message>
        <source>Its radius {r} is not over {r_min}, so it leaves no fragments. This is what lets a wave end.</source>
        <translation>Su radio {r} no es mayor que {r_min}, así que no deja fragmentos. Gracias a esto una oleada puede terminar.</translation>
    </message>
    <message>
        <source>If the ship can crash, test each asteroid</source>
        <translation>Si la nave puede chocar, probar cada asteroide</translation>
    </message>
    <message>
        <source>The ship is a circle too, of radius {r_0}, and is tested against each asteroid. Lives left: {m}.</source>
        <translation>La nave también es un círculo, de radio {r_0}, y se compara con cada asteroide. Vidas restantes: {m}.</translation>
    </message>
    <message>
        <source>If the gap is 0 or more, the ship is safe</source>
        <translation>Si la separación es 0 o más, la nave está a salvo</translation>
    </message>
    <message>
        <source>Asteroid {i} is clear of the ship: {d} − ({r} + {r_0}) = {g} is not below 0.</source>
        <translation>El asteroide {i} no toca la nave: {d} − ({r} + {r_0}) = {g} no es menor que 0.</translation>
    </message>
    <message>
        <source>If the gap is below 0, lose a life</source>
        <translation>Si la separación es negativa, perder una vida</translation>
    </message>
    <message>
        <source>Asteroid {i} touches the ship: {d} − ({r} + {r_0}) = {g} is below 0. A life is lost; if one is left, a shielded ship starts in the middle.</source>
        <translation>El asteroide {i} toca la nave: {d} − ({r} + {r_0}) = {g} es menor que 0. Se pierde una vida; si queda otra, sale del centro una nave con escudo.</translation>
    </message>
    <message>
        <source>Asteroid {i}</source>
        <translation>Asteroide {i}</translation>
    </message>
    <message>
        <source>Shot {i}</source>
        <translation>Disparo {i}</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>La nave</translation>
    </message>
    <message>
        <source>The score and the lives</source>
        <translation>El puntaje y las vidas</translation>
    </message>
    <message>
        <source>{name}: the {w}×{w} frame at ({x}, {y}) of the sprite sheet</source>
        <translation>{name}: el fotograma de {w}×{w} en ({x}, {y}) de la hoja de sprites</translation>
    </message>
    <message>
        <source>An explosion</source>
        <translation>Una explosión</translation>
    </message>
    <message>
        <source>The nebula in the background</source>
        <translation>La nebulosa del fondo</translation>
    </message>
    <message>
        <source>On a click, point the ship at it</source>
        <translation>Con un clic, apuntar la nave hacia él</translation>
    </message>
    <message>
        <source>The click is ({dx:1}, {dy:1}) away from the ship. atan2 turns that offset into an angle, and adding 90° gives the rotation {θ}°.</source>
        <translation>El clic está a ({dx:1}, {dy:1}) de la nave. atan2 convierte esa diferencia en un ángulo, y al sumar 90° queda la rotación {θ}°.</translation>
    </message>
    <message>
        <source>1. Steer the ship, and move it</source>
        <translation>1. Dirigir la nave y moverla</translation>
    </message>
    <message>
        <source>The keys turn the ship by {Δθ}°, so it points at {θ}°. Its speed is {v}: there is no friction, so only the up and down keys change that.</source>
        <translation>Las teclas giran la nave {Δθ}°, así que apunta a {θ}°. Su velocidad es {v}: no hay fricción, y solo la cambian las teclas arriba y abajo.</translation>
    </message>
    <message>
        <source>Move along the heading</source>
        <translation>Avanzar según el rumbo</translation>
    </message>
    <message>
        <source>At speed {v} and rotation {θ}°, one move is ({dx}, {dy}). That brings the centre to ({x}, {y}).</source>
        <translation>Con velocidad {v} y rotación {θ}°, un movimiento es ({dx}, {dy}). Eso lleva el centro a ({x}, {y}).</translation>
    </message>
    <message>
        <source>Past an edge, wrap to the opposite one</source>
        <translation>Al pasar un borde, volver por el opuesto</translation>
    </message>
    <message>
        <source>The move ({dx}, {dy}) leads to ({x′}, {y′}), which is off the canvas. So the centre wraps round to ({x}, {y}).</source>
        <translation>El movimiento ({dx}, {dy}) lleva a ({x′}, {y′}), fuera del lienzo. Por eso el centro reaparece al otro lado, en ({x}, {y}).</translation>
    </message>
    <message>
        <source>2. If fire was pressed, add a shot</source>
        <translation>2. Si se pidió disparar, agregar un disparo</translation>
    </message>
    <message>
        <source>A shot starts at the ship with its rotation, {θ}°. Its speed is the ship&apos;s {v_0} plus {v_s}, and its timer starts at {T}.</source>
        <translation>Un disparo nace en la nave con su misma rotación, {θ}°. Su velocidad es la de la nave, {v_0}, más {v_s}, y su contador empieza en {T}.</translation>
    </message>
    <message>
        <source>2. If not, add no shot</source>
        <translation>2. Si no, no agregar nada</translation>
    </message>
    <message>
        <source>Fire was not pressed since the last tick, so no shot is added.</source>
        <translation>No se pidió disparar desde el último tic, así que no se agrega ningún disparo.</translation>
    </message>
    <message>
        <source>3. Count down and move each shot</source>
        <translation>3. Descontar y mover cada disparo</translation>
    </message>
    <message>
        <source>Shots in the list: {m}. Each loses 1 from its timer, and moves if it still has time.</source>
        <translation>Disparos en la lista: {m}. Cada uno resta 1 a su contador y se mueve si aún le queda tiempo.</translation>
    </message>
    <message>
        <source>If the timer is 0 or more, fly on</source>
        <translation>Si el contador es 0 o más, seguir volando</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {t}. That is not below 0, so it flies on.</source>
        <translation>El contador del disparo {j} baja a {t}. No es menor que 0, así que sigue volando.</translation>
    </message>
    <message>
        <source>If the timer is below 0, remove it</source>
        <translation>Si el contador es negativo, quitarlo</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {t}, below 0, so the shot is removed. Otherwise it would wrap round for ever.</source>
        <translation>El contador del disparo {j} baja a {t}, menor que 0, así que se quita. Si no, daría vueltas para siempre.</translation>
    </message>
    <message>
        <source>Draw the nebula, the sprites and the score</source>
        <translation>Dibujar la nebulosa, los sprites y el puntaje</translation>
    </message>
    <message>
        <source>The nebula covers the last frame. On it go the asteroids, the shots and the ship, and last of all the score, {S}.</source>
        <translation>La nebulosa tapa el fotograma anterior. Encima van los asteroides, los disparos y la nave, y al final el puntaje, {S}.</translation>
    </message>
    <message>
        <source>Turn a frame, and scale it to its circle</source>
        <translation>Girar un fotograma y ajustarlo a su círculo</translation>
    </message>
    <message>
        <source>The {w}×{w} frame at ({sx}, {sy}) of the sheet is turned by {θ}° and drawn {2r} pixels wide, to fit a circle of radius {r}.</source>
        <translation>El fotograma de {w}×{w} en ({sx}, {sy}) de la hoja se gira {θ}° y se dibuja con {2r} píxeles de ancho, para un círculo de radio {r}.</translation>
    </message>
    <message>
        <source>Where fragment k heads</source>
        <translation>El rumbo del fragmento k</translation>
    </message>
    <message>
        <source>Hits to clear a wave</source>
        <translation>Impactos para acabar una oleada</translation>
    </message>
    <message>
        <source>Is it big enough to split?</source>
        <translation>¿Es tan grande como para dividirse?</translation>
    </message>
    <message>
        <source>One move along a heading</source>
        <translation>Un movimiento según el rumbo</translation>
    </message>
    <message>
        <source>The ship&apos;s turn (a held key is 1)</source>
        <translation>El giro (tecla presionada = 1)</translation>
    </message>
    <message>
        <source>Ticks to reach top speed</source>
        <translation>Tics hasta la velocidad máxima</translation>
    </message>
    <message>
        <source>How far a shot flies</source>
        <translation>El alcance de un disparo</translation>
    </message>
    <message>
        <source>Does the shot touch the asteroid?</source>
        <translation>¿El disparo toca el asteroide?</translation>
    </message>
    <message>
        <source>Does the ship touch the asteroid?</source>
        <translation>¿La nave toca el asteroide?</translation>
    </message>
    <message>
        <source>A sprite&apos;s scale</source>
        <translation>La escala de un sprite</translation>
    </message>
    <message>
        <source>The flame&apos;s frame after t seconds</source>
        <translation>Fotograma de la llama a los t segundos</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>disparo</translation>
    </message>
    <message>
        <source>Ship: 3 frames</source>
        <translation>Nave (3)</translation>
    </message>
    <message>
        <source>Shot: 2 frames</source>
        <translation>Disparo (2)</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroide</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>acierta</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>Score: {S}</source>
        <translation>Puntaje: {S}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Click or press Space to play again</source>
        <translation>Haz clic o presiona Espacio para jugar otra vez</translation>
    </message>
    <message>
        <source>Game over. Score: {S}.</source>
        <translation>Fin del juego. Puntaje: {S}.</translation>
    </message>
    <message>
        <source>The ship is at ({x:0}, {y:0}) and points at {θ}. Asteroids: {m}. Score: {S}.</source>
        <translation>La nave está en ({x:0}, {y:0}) y apunta a {θ}. Asteroides: {m}. Puntaje: {S}.</translation>
    </message>
    <message>
        <source>Asteroids</source>
        <translation>Asteroides</translation>
    </message>
    <message>
        <source>Click to aim and fire. Keys: ← → turn, ↑ ↓ change speed, Space fires.</source>
        <translation>Clic para apuntar y disparar. Teclas: ← → giran, ↑ ↓ velocidad, Espacio dispara.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>From one</source>
        <translation>De uno</translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation>Por oleada</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Collision circles</source>
        <translation>Círculos de colisión</translation>
    </message>
    <message>
        <source>Heading vectors</source>
        <translation>Vectores de rumbo</translation>
    </message>
    <message>
        <source>The sprite sheet</source>
        <translation>La hoja de sprites</translation>
    </message>
    <message>
        <source>The fragment tree</source>
        <translation>El árbol de fragmentos</translation>
    </message>
    <message>
        <source>Table of fragments</source>
        <translation>Tabla de fragmentos</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>px/tick</source>
        <translation>px/tic</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Fragmentos</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Abanico</translation>
    </message>
    <message>
        <source>Splits above</source>
        <translation>Radio límite</translation>
    </message>
    <message>
        <source>Asteroids a wave</source>
        <translation>Asteroides</translation>
    </message>
    <message>
        <source>Asteroid radius</source>
        <translation>Radio inicial</translation>
    </message>
    <message>
        <source>Start with a hit</source>
        <translation>Iniciar con impacto</translation>
    </message>
    <message>
        <source>Asteroid speed</source>
        <translation>Vel. del asteroide</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Giro por tic</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Ship radius</source>
        <translation>Radio de la nave</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Vel. del disparo</translation>
    </message>
    <message>
        <source>Shot timer</source>
        <translation>Vida del disparo</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tics</translation>
    </message>
    <message>
        <source>Shot radius</source>
        <translation>Radio del disparo</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas/s</translation>
    </message>
    <message>
        <source>Ship can crash</source>
        <translation>La nave choca</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Make one move</source>
        <translation>Haz un movimiento</translation>
    </message>
    <message>
        <source>Measure the gap</source>
        <translation>Mide la separación</translation>
    </message>
    <message>
        <source>Miss, split or vanish?</source>
        <translation>¿Falla, se divide o desaparece?</translation>
    </message>
    <message>
        <source>Aim the fragments</source>
        <translation>Apunta los fragmentos</translation>
    </message>
    <message>
        <source>Count the hits</source>
        <translation>Cuenta los impactos</translation>
    </message>
    <message>
        <source>Design a wave</source>
        <translation>Diseña una oleada</translation>
    </message>
    <message>
        <source>An asteroid at ({x}, {y}) has rotation θ = {θ}° and speed v = {v}. One move adds v·cos(θ − 90°) to x and v·sin(θ − 90°) to y. Where is it after one move? Give one decimal.</source>
        <translation>Un asteroide en ({x}, {y}) tiene rotación θ = {θ}° y velocidad v = {v}. Un movimiento suma v·cos(θ − 90°) a x y v·sin(θ − 90°) a y. ¿Dónde queda tras un movimiento? Usa un decimal.</translation>
    </message>
    <message>
        <source>You left out the − 90°. A rotation of 0° points up, not to the right.</source>
        <translation>Olvidaste el − 90°. Una rotación de 0° apunta hacia arriba, no a la derecha.</translation>
    </message>
    <message>
        <source>Your y went the wrong way. On a canvas, y grows downwards.</source>
        <translation>Tu y va al revés. En un lienzo, y crece hacia abajo.</translation>
    </message>
    <message>
        <source>That is the move itself. Now add it to the starting position.</source>
        <translation>Ese es solo el movimiento. Ahora súmalo a la posición inicial.</translation>
    </message>
    <message>
        <source>Subtract 90° first, and check that your calculator is set to degrees.</source>
        <translation>Primero resta 90° y revisa que tu calculadora esté en grados.</translation>
    </message>
    <message>
        <source>({x}, {y}) + ({dx}, {dy}) ≈ {to}</source>
        <translation>({x}, {y}) + ({dx}, {dy}) ≈ {to}</translation>
    </message>
    <message>
        <source>An asteroid of radius {r} is at {a}, and a shot of radius {r_s} is at {s}. Work out the gap g = √(dx² + dy²) − (sum of the radii). It is negative if they touch.</source>
        <translation>Un asteroide de radio {r} está en {a}, y un disparo de radio {r_s} está en {s}. Calcula la separación g = √(dx² + dy²) − (suma de los radios). Es negativa si se tocan.</translation>
    </message>
    <message>
        <source>That is the distance between the centres. Now subtract both radii.</source>
        <translation>Esa es la distancia entre los centros. Ahora resta los dos radios.</translation>
    </message>
    <message>
        <source>The shot has a radius too. Subtract it as well.</source>
        <translation>El disparo también tiene radio. Réstalo también.</translation>
    </message>
    <message>
        <source>You added dx and dy. The straight distance is √(dx² + dy²).</source>
        <translation>Sumaste dx y dy. La distancia en línea recta es √(dx² + dy²).</translation>
    </message>
    <message>
        <source>Subtract the coordinates to get dx and dy, then use Pythagoras.</source>
        <translation>Resta las coordenadas para obtener dx y dy, y luego usa Pitágoras.</translation>
    </message>
    <message>
        <source>√({dx}² + {dy}²) − ({r} + {r_s}) = {g}</source>
        <translation>√({dx}² + {dy}²) − ({r} + {r_s}) = {g}</translation>
    </message>
    <message>
        <source>The centres of a shot (radius {r_s}) and an asteroid (radius {r}) are {d} apart. They touch if the distance minus both radii is below 0. An asteroid that is hit splits only if its radius is over {r_min}. What happens?</source>
        <translation>Los centros de un disparo (radio {r_s}) y un asteroide (radio {r}) distan {d}. Se tocan si la distancia menos ambos radios es menor que 0. Un asteroide alcanzado solo se divide si su radio es mayor que {r_min}. ¿Qué pasa?</translation>
    </message>
    <message>
        <source>The shot misses</source>
        <translation>El disparo falla</translation>
    </message>
    <message>
        <source>The asteroid splits</source>
        <translation>El asteroide se divide</translation>
    </message>
    <message>
        <source>The asteroid vanishes</source>
        <translation>El asteroide desaparece</translation>
    </message>
    <message>
        <source>First work out the gap. Only after a hit does the size matter.</source>
        <translation>Primero calcula la separación. El tamaño solo importa si hay impacto.</translation>
    </message>
    <message>
        <source>{d} − ({r} + {r_s}) = {g}</source>
        <translation>{d} − ({r} + {r_s}) = {g}</translation>
    </message>
    <message>
        <source>Check the test: subtract both radii from {d}, and look at the sign.</source>
        <translation>Revisa la prueba: resta los dos radios a {d} y fíjate en el signo.</translation>
    </message>
    <message>
        <source>It is a hit. Now compare the asteroid&apos;s own radius, {r}, with {r_min}.</source>
        <translation>Sí hay impacto. Ahora compara el radio del propio asteroide, {r}, con {r_min}.</translation>
    </message>
    <message>
        <source>A shot with rotation {θ}° (the dashed arrow) splits an asteroid in {n}. Fragment k = 0, 1, … gets the rotation {θ}° + k·360°/{n}. Mark where each fragment will cross the ring. Its marks are 15° apart.</source>
        <translation>Un disparo con rotación {θ}° (la flecha punteada) divide un asteroide en {n}. El fragmento k = 0, 1, … recibe la rotación {θ}° + k·360°/{n}. Marca dónde cruzará el anillo cada fragmento. Hay una raya cada 15°.</translation>
    </message>
    <message>
        <source>You started from 0°. Fragment 0 carries on the way the shot was going.</source>
        <translation>Empezaste en 0°. El fragmento 0 sigue el rumbo que llevaba el disparo.</translation>
    </message>
    <message>
        <source>You shared out only half a turn. The fragments share all 360°.</source>
        <translation>Repartiste solo media vuelta. Los fragmentos se reparten los 360°.</translation>
    </message>
    <message>
        <source>Start at the shot&apos;s rotation and go clockwise in equal steps. Past 360°, subtract 360°.</source>
        <translation>Empieza en la rotación del disparo y avanza en sentido horario con ángulos iguales. Si pasas de 360°, resta 360°.</translation>
    </message>
    <message>
        <source>A wave has {N} asteroids of radius {R}. A hit removes an asteroid, and if its radius was over {r_min} it leaves {n} fragments of half the radius. How many hits clear the whole wave?</source>
        <translation>Una oleada tiene {N} asteroides de radio {R}. Un impacto quita un asteroide y, si su radio era mayor que {r_min}, deja {n} fragmentos con la mitad del radio. ¿Cuántos impactos acaban con toda la oleada?</translation>
    </message>
    <message>
        <source>You counted only the smallest pieces. The bigger ones each take a hit too.</source>
        <translation>Contaste solo los trozos más pequeños. Cada uno de los grandes también necesita un impacto.</translation>
    </message>
    <message>
        <source>That clears one asteroid. The wave has {N}.</source>
        <translation>Eso acaba con un solo asteroide. La oleada tiene {N}.</translation>
    </message>
    <message>
        <source>One split too many: a radius of exactly {r_min} is not over {r_min}.</source>
        <translation>Sobra una división: un radio de exactamente {r_min} no es mayor que {r_min}.</translation>
    </message>
    <message>
        <source>Draw the tree of one asteroid, a row for each radius, and count every circle in it.</source>
        <translation>Dibuja el árbol de un asteroide, con una fila por radio, y cuenta todos sus círculos.</translation>
    </message>
    <message>
        <source>Design a level: set the sliders so that a wave of two or more asteroids, which split, takes exactly {H} hits.</source>
        <translation>Diseña un nivel: ajusta los deslizadores para que una oleada de dos o más asteroides, que se dividan, necesite exactamente {H} impactos.</translation>
    </message>
    <message>
        <source>Find the hits for one asteroid, 1 + n + n², and see whether that divides the goal.</source>
        <translation>Calcula los impactos de un asteroide, 1 + n + n², y mira si ese número divide la meta.</translation>
    </message>
    <message>
        <source>Use two or more asteroids, big enough to split.</source>
        <translation>Usa dos o más asteroides, tan grandes como para dividirse.</translation>
    </message>
    <message>
        <source>Your wave takes {sum}, but the goal is {H}.</source>
        <translation>Tu oleada necesita {sum}, pero la meta es {H}.</translation>
    </message>
</context>
</TS>
