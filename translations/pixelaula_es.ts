<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Animation</name>
    <message>
        <source>Fixing the frames…</source>
        <translation>Corrigiendo los fotogramas…</translation>
    </message>
    <message>
        <source>Reading the animation…</source>
        <translation>Leyendo la animación…</translation>
    </message>
    <message>
        <source>Frames: {frames}   Sheet: {width}×{height} pixels</source>
        <translation>Fotogramas: {frames}   Hoja: {width}×{height} píxeles</translation>
    </message>
    <message>
        <source>Export the sprite sheet</source>
        <translation>Exportar la hoja de sprites</translation>
    </message>
    <message>
        <source>Your art came from these files. If you replace them, the originals are lost:</source>
        <translation>Tu dibujo vino de estos archivos. Si los reemplazas, se pierden los originales:</translation>
    </message>
    <message>
        <source>These files already exist:</source>
        <translation>Estos archivos ya existen:</translation>
    </message>
    <message>
        <source>Saved:</source>
        <translation>Se guardó:</translation>
    </message>
    <message>
        <source>Play in the browser</source>
        <translation>Reproducir en el navegador</translation>
    </message>
    <message>
        <source>Writing the sprite sheet…</source>
        <translation>Escribiendo la hoja de sprites…</translation>
    </message>
    <message>
        <source>A white background</source>
        <translation>Un fondo blanco</translation>
    </message>
    <message>
        <source>Nothing is transparent, so the game would draw a white box round your sprite.</source>
        <translation>Nada es transparente, así que el juego dibujaría una caja blanca alrededor de tu sprite.</translation>
    </message>
    <message>
        <source>Clear the background</source>
        <translation>Quitar el fondo</translation>
    </message>
    <message>
        <source>A white matte</source>
        <translation>Un mate blanco</translation>
    </message>
    <message>
        <source>The edge holds white, in plain sight or under alpha 0. On a dark ground, or with linear filtering, it shows as a halo.</source>
        <translation>El borde tiene blanco, a la vista o bajo alfa 0. Sobre un fondo oscuro, o con filtro lineal, se ve como un halo.</translation>
    </message>
    <message>
        <source>Recolour the edge</source>
        <translation>Recolorear el borde</translation>
    </message>
    <message>
        <source>Soft alpha (pixels: {count})</source>
        <translation>Alfa suave (píxeles: {count})</translation>
    </message>
    <message>
        <source>Half-transparent pixels blur when pixel art is enlarged. Keep them if you meant them, as in smoke or a glow.</source>
        <translation>Los píxeles semitransparentes se ven borrosos al ampliar el pixel art. Déjalos si son a propósito, como en el humo o un resplandor.</translation>
    </message>
    <message>
        <source>Make alpha 0 or 255</source>
        <translation>Dejar el alfa en 0 o 255</translation>
    </message>
    <message>
        <source>Many colours: {count}</source>
        <translation>Muchos colores: {count}</translation>
    </message>
    <message>
        <source>Pixel art reads best with 16 to {budget} colours, and its PNG is smaller. A smooth brush or a JPEG adds many more.</source>
        <translation>El pixel art se lee mejor con 16 a {budget} colores, y su PNG pesa menos. Un pincel suave o un JPEG agregan muchos más.</translation>
    </message>
    <message>
        <source>Reduce to {budget} colours</source>
        <translation>Reducir a {budget} colores</translation>
    </message>
    <message>
        <source>Frames that touch: {count}</source>
        <translation>Fotogramas que se tocan: {count}</translation>
    </message>
    <message>
        <source>In your sheet, the drawing runs right up to the next frame, and a filter would mix the two. Exporting with padding also cures this.</source>
        <translation>En tu hoja, el dibujo llega hasta el fotograma vecino, y un filtro mezclaría los dos. Exportar con relleno también lo resuelve.</translation>
    </message>
    <message>
        <source>Add a transparent border</source>
        <translation>Agregar un borde transparente</translation>
    </message>
    <message>
        <source>Frame {number}</source>
        <translation>Fotograma {number}</translation>
    </message>
    <message>
        <source>The picture is {width}×{height} pixels. Make each box hold one frame.</source>
        <translation>La imagen mide {width}×{height} píxeles. Haz que cada recuadro contenga un fotograma.</translation>
    </message>
    <message>
        <source>Columns: {columns}   Rows: {rows}   Frames: {frames}</source>
        <translation>Columnas: {columns}   Filas: {rows}   Fotogramas: {frames}</translation>
    </message>
    <message>
        <source>Gathering the frames…</source>
        <translation>Reuniendo los fotogramas…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>AnimationCheckup</name>
    <message>
        <source>Check-up</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Your animation works as it is, but these things may show in a game. A fix changes only the copy in Pixelaula, never your file.</source>
        <translation>Tu animación funciona tal como está, pero esto podría notarse en un juego. Una corrección solo cambia la copia en Pixelaula, nunca tu archivo.</translation>
    </message>
    <message>
        <source>All clear: hard edges, no white matte, few colours, and no frames that touch.</source>
        <translation>Todo en orden: bordes nítidos, sin mate blanco, pocos colores y ningún fotograma toca a otro.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Undo the last fix</source>
        <translation>Deshacer la última corrección</translation>
    </message>
</context>
<context>
    <name>AnimationExport</name>
    <message>
        <source>Export the sprite sheet</source>
        <translation>Exportar la hoja de sprites</translation>
    </message>
    <message>
        <source>You get four files: the PNG, a JSON for Phaser and PixiJS, a CSS rule, and a page that plays it.</source>
        <translation>Obtienes cuatro archivos: el PNG, un JSON para Phaser y PixiJS, una regla CSS y una página que lo reproduce.</translation>
    </message>
    <message>
        <source>The first frames of the sheet</source>
        <translation>Los primeros fotogramas de la hoja</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Transparent pixels keep neighbouring frames apart.</source>
        <translation>Los píxeles transparentes separan los fotogramas vecinos.</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>Extrusión</translation>
    </message>
    <message>
        <source>Repeats the edge of each frame, so that tiles show no seams.</source>
        <translation>Repite el borde de cada fotograma, para que no haya rendijas entre mosaicos.</translation>
    </message>
    <message>
        <source>Alpha bleed</source>
        <translation>Sangrado alfa</translation>
    </message>
    <message>
        <source>Transparent pixels take the nearest colour, which prevents halos.</source>
        <translation>Los píxeles transparentes toman el color más cercano, lo que evita los halos.</translation>
    </message>
</context>
<context>
    <name>AnimationFinding</name>
    <message>
        <source>The frame as it is</source>
        <translation>El fotograma tal como está</translation>
    </message>
    <message>
        <source>The pixels at fault</source>
        <translation>Los píxeles con el problema</translation>
    </message>
    <message>
        <source>The frame after the fix</source>
        <translation>El fotograma tras la corrección</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Corregido</translation>
    </message>
</context>
<context>
    <name>AnimationGrid</name>
    <message>
        <source>Cut the picture into frames</source>
        <translation>Cortar la imagen en fotogramas</translation>
    </message>
    <message>
        <source>The picture with its grid</source>
        <translation>La imagen con su cuadrícula</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Ancho del fotograma</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Alto del fotograma</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Pixels before the first frame</source>
        <translation>Píxeles antes del primer fotograma</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Pixels between frames</source>
        <translation>Píxeles entre fotogramas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>The frames, playing</source>
        <translation>Los fotogramas, en movimiento</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
</context>
<context>
    <name>AnswerDialog</name>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Figure of the question</source>
        <translation>Figura de la pregunta</translation>
    </message>
    <message>
        <source>Show it on the canvas</source>
        <translation>Verlo en el lienzo</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Next student</source>
        <translation>Siguiente estudiante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Art</name>
    <message>
        <source>Pictures and atlases</source>
        <translation>Imágenes y atlas</translation>
    </message>
    <message>
        <source>Open your art</source>
        <translation>Abrir tu dibujo</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>No hay ninguna imagen en el portapapeles.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
    <message>
        <source>There is no picture to take.</source>
        <translation>No hay ninguna imagen que tomar.</translation>
    </message>
    <message>
        <source>The sprite sheet lesson</source>
        <translation>La lección de sprites</translation>
    </message>
    <message>
        <source>What is this art for?</source>
        <translation>¿Para qué es este dibujo?</translation>
    </message>
    <message>
        <source>What will you draw?</source>
        <translation>¿Qué vas a dibujar?</translation>
    </message>
</context>
<context>
    <name>Article</name>
    <message>
        <source>{tag} cannot be shown; remove it, or put it between ` signs</source>
        <translation>{tag} no se puede mostrar; quítalo o ponlo entre signos `</translation>
    </message>
    <message>
        <source>the link {link} leads to nothing in this lesson</source>
        <translation>el enlace {link} no lleva a nada en esta lección</translation>
    </message>
    <message>
        <source>{link} needs words in its square brackets, and a picture needs a line of its own</source>
        <translation>{link} necesita texto entre sus corchetes, y una imagen necesita su propia línea</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>a letter here is not in UTF-8; save the file again as UTF-8</source>
        <translation>hay una letra que no está en UTF-8; vuelve a guardar el archivo como UTF-8</translation>
    </message>
    <message>
        <source>this code block has no closing ```</source>
        <translation>a este bloque de código le falta el ``` de cierre</translation>
    </message>
    <message>
        <source>an article starts with “# ” and its title</source>
        <translation>un artículo empieza con “# ” y su título</translation>
    </message>
    <message>
        <source>Your copy has a mistake, so the original is shown. {problem}</source>
        <translation>Tu copia tiene un error, así que se muestra el original. {problem}</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Side by side with {language}</source>
        <translation>En paralelo con {language}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>Save the handout</source>
        <translation>Guardar el material de lectura</translation>
    </message>
    <message>
        <source>Your copy is {path}

Edit it in any text editor; each save shows here at once. Delete it to get the original back.</source>
        <translation>Tu copia está en {path}

Edítala con cualquier editor de texto; cada vez que guardes se verá aquí. Bórrala para recuperar el original.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>{label}: drag it, or click to change it</source>
        <translation>{label}: arrastra, o haz clic para cambiar el valor</translation>
    </message>
    <message>
        <source>Print the numbers now on the screen, in place of the lesson&apos;s own</source>
        <translation>Imprimir los números que hay ahora en pantalla, en vez de los de la lección</translation>
    </message>
    <message>
        <source>The program no longer has the function {name}.</source>
        <translation>El programa ya no tiene la función {name}.</translation>
    </message>
    <message>
        <source>Your own rule.</source>
        <translation>Tu propia regla.</translation>
    </message>
    <message>
        <source>You have replaced the rule “{title}”. What is said here about the built-in one comes back when you restore it.</source>
        <translation>Cambiaste la regla «{title}». Lo que aquí se explica sobre la original vuelve cuando la restablezcas.</translation>
    </message>
</context>
<context>
    <name>ArticlePanel</name>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>Asteroids</name>
    <message>
        <source>4. If no asteroid is left, send a wave</source>
        <translation>4. Si no quedan asteroides, enviar una oleada</translation>
    </message>
    <message>
        <source>Give each a random rotation</source>
        <translation>Dar a cada uno una rotación al azar</translation>
    </message>
    <message>
        <source>4. If some are left, wait</source>
        <translation>4. Si aún quedan, esperar</translation>
    </message>
    <message>
        <source>5. Move each asteroid, and test the shots</source>
        <translation>5. Mover cada asteroide y probar los disparos</translation>
    </message>
    <message>
        <source>If the gap is 0 or more, try the next shot</source>
        <translation>Si la separación es 0 o más, probar el siguiente</translation>
    </message>
    <message>
        <source>If the gap is below 0, remove both and stop</source>
        <translation>Si la separación es negativa, quitar ambos y parar</translation>
    </message>
    <message>
        <source>If it was big enough, split it</source>
        <translation>Si era lo bastante grande, dividirlo</translation>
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
        <source>If the gap is 0 or more, the ship is safe</source>
        <translation>Si la separación es 0 o más, la nave está a salvo</translation>
    </message>
    <message>
        <source>If the gap is below 0, lose a life</source>
        <translation>Si la separación es negativa, perder una vida</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>La nave</translation>
    </message>
    <message>
        <source>On a click, point the ship at it</source>
        <translation>Con un clic, apuntar la nave hacia él</translation>
    </message>
    <message>
        <source>1. Steer the ship, and move it</source>
        <translation>1. Dirigir la nave y moverla</translation>
    </message>
    <message>
        <source>Past an edge, wrap to the opposite one</source>
        <translation>Al pasar un borde, volver por el opuesto</translation>
    </message>
    <message>
        <source>2. If fire was pressed, add a shot</source>
        <translation>2. Si disparaste, agregar un disparo</translation>
    </message>
    <message>
        <source>2. If not, add no shot</source>
        <translation>2. Si no, no agregar nada</translation>
    </message>
    <message>
        <source>Fire was not pressed since the last tick, so no shot is added.</source>
        <translation>No disparaste desde el último tic, así que no se agrega ningún disparo.</translation>
    </message>
    <message>
        <source>3. Count down and move each shot</source>
        <translation>3. Bajar el contador y mover cada disparo</translation>
    </message>
    <message>
        <source>If the timer is 0 or more, fly on</source>
        <translation>Si el contador es 0 o más, seguir volando</translation>
    </message>
    <message>
        <source>If the timer is below 0, remove it</source>
        <translation>Si el contador es negativo, quitarlo</translation>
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
        <source>shot</source>
        <translation>disparo</translation>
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
        <translation>Contador del disparo</translation>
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
        <source>Your y went the wrong way. On a canvas, y grows downwards.</source>
        <translation>La y te quedó al revés. En el lienzo, la y crece hacia abajo.</translation>
    </message>
    <message>
        <source>That is the move itself. Now add it to the starting position.</source>
        <translation>Ese es solo el movimiento. Ahora súmalo a la posición inicial.</translation>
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
        <source>Subtract the coordinates to get dx and dy, then use Pythagoras.</source>
        <translation>Resta las coordenadas para obtener dx y dy, y luego usa Pitágoras.</translation>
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
        <source>Check the test: subtract both radii from {d}, and look at the sign.</source>
        <translation>Revisa la prueba: resta los dos radios a {d} y fíjate en el signo.</translation>
    </message>
    <message>
        <source>It is a hit. Now compare the asteroid&apos;s own radius, {r}, with {r_min}.</source>
        <translation>Sí hay impacto. Ahora compara el radio del propio asteroide, {r}, con {r_min}.</translation>
    </message>
    <message>
        <source>You started from 0°. Fragment 0 carries on the way the shot was going.</source>
        <translation>Empezaste en 0°. El fragmento 0 sigue el rumbo que llevaba el disparo.</translation>
    </message>
    <message>
        <source>Start at the shot&apos;s rotation and go clockwise in equal steps. Past 360°, subtract 360°.</source>
        <translation>Empieza en la rotación del disparo y avanza en sentido horario con ángulos iguales. Si pasas de 360°, resta 360°.</translation>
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
    <message>
        <source>Asteroid {number}</source>
        <translation>Asteroide {number}</translation>
    </message>
    <message>
        <source>Shot {number}</source>
        <translation>Disparo {number}</translation>
    </message>
    <message>
        <source>You left out the − {quarterTurn}°. A rotation of 0° points up, not to the right.</source>
        <translation>Olvidaste el − {quarterTurn}°. Una rotación de 0° apunta hacia arriba, no a la derecha.</translation>
    </message>
    <message>
        <source>Subtract {quarterTurn}° first, and check that your calculator is set to degrees.</source>
        <translation>Primero resta {quarterTurn}° y revisa que tu calculadora esté en grados.</translation>
    </message>
    <message>
        <source>x′ = {x′=} and y′ = {y′=}</source>
        <translation>x′ = {x′=}; y′ = {y′=}</translation>
    </message>
    <message>
        <source>You added dx and dy. The straight distance is {=d}.</source>
        <translation>Sumaste dx y dy. La distancia en línea recta es {=d}.</translation>
    </message>
    <message>
        <source>d = {d=} and g = {g=}</source>
        <translation>d = {d=}; g = {g=}</translation>
    </message>
    <message>
        <source>A shot with rotation θ = {θ}° (the dashed arrow) splits an asteroid into n = {n} fragments, spread over α = {α}°. Fragment k = 0, 1, … gets the rotation {=θ_k}. Mark where each fragment will cross the ring. Its marks are 15° apart.</source>
        <translation>Un disparo con rotación θ = {θ}° (la flecha punteada) divide un asteroide en n = {n} fragmentos, repartidos en α = {α}°. El fragmento k = 0, 1, … recibe la rotación {=θ_k}. Marca dónde cruzará el anillo cada fragmento. Hay una raya cada 15°.</translation>
    </message>
    <message>
        <source>You shared out only half a turn. The fragments share all {α}°.</source>
        <translation>Repartiste solo media vuelta. Los fragmentos se reparten los {α}°.</translation>
    </message>
    <message>
        <source>A wave has {N} asteroids of radius {R}. A hit removes an asteroid, and if its radius r was over {r_min} it leaves {n} fragments of radius {=r′}. How many hits clear the whole wave?</source>
        <translation>Una oleada tiene {N} asteroides de radio {R}. Un impacto quita un asteroide y, si su radio r era mayor que {r_min}, deja {n} fragmentos de radio {=r′}. ¿Cuántos impactos acaban con toda la oleada?</translation>
    </message>
    <message>
        <source>The list of asteroids is empty, so a wave of {N} with radius {R} starts at {start}, just off the canvas.</source>
        <translation>La lista de asteroides está vacía, así que una oleada de {N} con radio {R} aparece en {start}, justo fuera del lienzo.</translation>
    </message>
    <message>
        <source>Asteroid {i} gets the rotation {θ}°, drawn at random from 0 to {lastRotation}. It will keep that course until it is hit.</source>
        <translation>El asteroide {i} recibe la rotación {θ}°, elegida al azar entre 0 y {lastRotation}. Mantendrá ese rumbo hasta recibir un impacto.</translation>
    </message>
    <message>
        <source>Asteroids in the list: {count}. A new wave comes only when it is empty.</source>
        <translation>Asteroides en la lista: {count}. Solo llega otra oleada cuando está vacía.</translation>
    </message>
    <message>
        <source>It is the turn of asteroid {i}, of radius {r}. It moves, and is then tested against the shots, oldest first. Shots to test: {shots}.</source>
        <translation>Es el turno del asteroide {i}, de radio {r}. Se mueve y luego se compara con los disparos, desde el más antiguo. Disparos por probar: {shots}.</translation>
    </message>
    <message>
        <source>Shot {number} misses: the centres are {d} apart, and the gap {g=} is not below 0.</source>
        <translation>El disparo {number} falla: los centros distan {d}, y la separación {g=} no es menor que 0.</translation>
    </message>
    <message>
        <source>Shot {number} hits: the centres are {d} apart, and the gap {g=} is below 0. Both are removed, and the score grows.</source>
        <translation>El disparo {number} acierta: los centros distan {d}, y la separación {g=} es menor que 0. Se quitan los dos y sube el puntaje.</translation>
    </message>
    <message>
        <source>Its radius {r} is over {r_min}, so it splits in {n}. Each fragment has the radius {r′=}, and starts where the asteroid was.</source>
        <translation>Su radio {r} es mayor que {r_min}, así que se divide en {n}. Cada fragmento tiene radio {r′=} y nace donde estaba el asteroide.</translation>
    </message>
    <message>
        <source>Fragment {k} gets the rotation {θ_k=}, and points at {heading}. It joins the end of the list, and first moves in the next tick.</source>
        <translation>El fragmento {k} recibe la rotación {θ_k=} y apunta a {heading}. Va al final de la lista y empieza a moverse en el próximo tic.</translation>
    </message>
    <message>
        <source>The ship is a circle too, of radius {r_0}, and is tested against each asteroid. Lives left: {L′}.</source>
        <translation>La nave también es un círculo, de radio {r_0}, y se compara con cada asteroide. Vidas restantes: {L′}.</translation>
    </message>
    <message>
        <source>Asteroid {number} is clear of the ship: the gap {g=} is not below 0.</source>
        <translation>El asteroide {number} no toca la nave: la separación {g=} no es menor que 0.</translation>
    </message>
    <message>
        <source>Asteroid {number} touches the ship: the gap {g=} is below 0. A life is lost; if one is left, a shielded ship starts in the middle.</source>
        <translation>El asteroide {number} toca la nave: la separación {g=} es menor que 0. Se pierde una vida; si queda otra, sale del centro una nave con escudo.</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
    <message>
        <source>The latest split</source>
        <translation>La última división</translation>
    </message>
    <message>
        <source>θ: the shot&apos;s rotation</source>
        <translation>θ: la rotación del disparo</translation>
    </message>
    <message>
        <source>m: how many times a radius R splits</source>
        <translation>m: cuántas veces se divide un radio R</translation>
    </message>
    <message>
        <source>A fragment&apos;s radius</source>
        <translation>El radio de un fragmento</translation>
    </message>
    <message>
        <source>Wrapping round at the edges</source>
        <translation>Volver por el borde opuesto</translation>
    </message>
    <message>
        <source>x′, y′: where the move leads</source>
        <translation>x′, y′: adonde lleva el movimiento</translation>
    </message>
    <message>
        <source>The ship&apos;s new rotation</source>
        <translation>La nueva rotación de la nave</translation>
    </message>
    <message>
        <source>k: 1 while the key is held (R is →, L is ←)</source>
        <translation>k: 1 con la tecla presionada (R es →, L es ←)</translation>
    </message>
    <message>
        <source>The ship&apos;s new speed</source>
        <translation>La nueva velocidad de la nave</translation>
    </message>
    <message>
        <source>k: 1 while the key is held (U is ↑, D is ↓)</source>
        <translation>k: 1 con la tecla presionada (U es ↑, D es ↓)</translation>
    </message>
    <message>
        <source>v₀: the ship&apos;s speed</source>
        <translation>v₀: la velocidad de la nave</translation>
    </message>
    <message>
        <source>Lives left after c crashes</source>
        <translation>Vidas que quedan tras c choques</translation>
    </message>
    <message>
        <source>w: its frame&apos;s width in the sheet</source>
        <translation>w: el ancho de su fotograma en la hoja</translation>
    </message>
    <message>
        <source>The frame after t seconds</source>
        <translation>El fotograma a los t segundos</translation>
    </message>
    <message>
        <source>F: how many frames it has</source>
        <translation>F: cuántos fotogramas tiene</translation>
    </message>
    <message>
        <source>How a game starts</source>
        <translation>Cómo empieza la partida</translation>
    </message>
    <message>
        <source>Ship: {F} frames</source>
        <translation>Nave: {F} fotogramas</translation>
    </message>
    <message>
        <source>Shot: {F} frames</source>
        <translation>Disparo: {F} fotogramas</translation>
    </message>
    <message>
        <source>The click is {offset:1} away from the ship. atan2 turns that offset into the angle {angle}°, and adding {quarterTurn}° gives the rotation {rotation}.</source>
        <translation>El clic está a {offset:1} de la nave. atan2 convierte esa diferencia en el ángulo {angle}°, y al sumar {quarterTurn}° queda la rotación {rotation}.</translation>
    </message>
    <message>
        <source>At speed {v} and rotation {rotation}, one move is {move}. That brings the centre to {position}.</source>
        <translation>Con velocidad {v} y rotación {rotation}, un movimiento es {move}. Eso lleva el centro a {position}.</translation>
    </message>
    <message>
        <source>The move leads to x′ = {x′} and y′ = {y′}, which is past an edge. So the centre wraps round to {position}.</source>
        <translation>El movimiento lleva a x′ = {x′}, y′ = {y′}, más allá de un borde. Por eso el centro reaparece al otro lado, en {position}.</translation>
    </message>
    <message>
        <source>A shot starts at the ship with its rotation, {rotation}. Its speed is {v} and its timer starts at {T}, so it can fly {s=} pixels.</source>
        <translation>Un disparo nace en la nave con su misma rotación, {rotation}. Su velocidad es {v} y su contador empieza en {T}, así que puede recorrer {s=} píxeles.</translation>
    </message>
    <message>
        <source>Shots in the list: {count}. Each counts down its timer, and moves if it still has time.</source>
        <translation>Disparos en la lista: {count}. Cada uno baja su contador y se mueve si aún le queda tiempo.</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {timer}. That is not below 0, so it flies on.</source>
        <translation>El contador del disparo {j} baja a {timer}. No es menor que 0, así que sigue volando.</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {timer}, below 0, so the shot is removed. Otherwise it would wrap round for ever.</source>
        <translation>El contador del disparo {j} baja a {timer}, menor que 0, así que se quita. Si no, daría vueltas para siempre.</translation>
    </message>
    <message>
        <source>{name}: the pixel&apos;s centre is {d=} from {centre}, within the radius {r}.</source>
        <translation>{name}: el centro del píxel está a {d=} de {centre}, dentro del radio {r}.</translation>
    </message>
    <message>
        <source>{name}: the pixel&apos;s centre is {d=} from {centre}. That is beyond the radius {r}, but the corners of the frame stick out.</source>
        <translation>{name}: el centro del píxel está a {d=} de {centre}. Queda fuera del radio {r}, pero las esquinas del fotograma sobresalen.</translation>
    </message>
    <message>
        <source>Turned by {rotation} and scaled by {z:3}, the frame puts the sheet&apos;s pixel {place} there.</source>
        <translation>Girado {rotation} y a escala {z:3}, el fotograma pone ahí el píxel {place} de la hoja.</translation>
    </message>
    <message>
        <source>The pixel is {d=} from the explosion at {centre}, within its radius {glow}. A dot of the glow, a spark or a trail lights it.</source>
        <translation>El píxel está a {d=} de la explosión en {centre}, dentro de su radio {glow}. Lo enciende un punto del resplandor, una chispa o una estela.</translation>
    </message>
    <message>
        <source>The pixel is {d=} from the explosion at {centre}, beyond its radius {glow}. Only a spark or a trail reaches that far.</source>
        <translation>El píxel está a {d=} de la explosión en {centre}, fuera de su radio {glow}. Solo una chispa o una estela llega tan lejos.</translation>
    </message>
    <message>
        <source>The sky comes first: pixel {pixel} is copied from the picture of the nebula.</source>
        <translation>Primero va el cielo: el píxel {pixel} se copia de la imagen de la nebulosa.</translation>
    </message>
    <message>
        <source>Draw each explosion</source>
        <translation>Dibujar cada explosión</translation>
    </message>
    <message>
        <source>The explosion at {centre} glows out to the radius {glow}. It is only for show, and can hit nothing.</source>
        <translation>La explosión en {centre} brilla hasta el radio {glow}. Es solo un adorno y no puede golpear nada.</translation>
    </message>
    <message>
        <source>{name}: the {w}×{w} frame at {corner} of the sheet is turned by {rotation} and scaled by {z=}, to fit a circle of radius {r}.</source>
        <translation>{name}: el fotograma de {w}×{w} en {corner} de la hoja se gira {rotation} y se escala por {z=}, para un círculo de radio {r}.</translation>
    </message>
    <message>
        <source>Write the score</source>
        <translation>Escribir el puntaje</translation>
    </message>
    <message>
        <source>The score, {score}, is written over everything, in white digits with a dark shadow.</source>
        <translation>El puntaje, {score}, se escribe encima de todo, con cifras blancas y una sombra oscura.</translation>
    </message>
    <message>
        <source>Show the lives that are left</source>
        <translation>Mostrar las vidas que quedan</translation>
    </message>
    <message>
        <source>A small ship in the corner stands for each life. Lives left: {lives}.</source>
        <translation>Cada nave pequeña de la esquina representa una vida. Vidas restantes: {lives}.</translation>
    </message>
    <message>
        <source>After the side keys, the ship&apos;s rotation is {θ′_0=}. After the up and down keys, its speed is {v′_0}; it was {v_0}.</source>
        <translation>Tras leer las flechas laterales, la rotación de la nave es {θ′_0=}. Tras las de arriba y abajo, su velocidad es {v′_0}; antes era {v_0}.</translation>
    </message>
    <message>
        <source>Smaller pieces</source>
        <translation>Trozos más pequeños</translation>
    </message>
    <message>
        <source>Each fragment is half as wide as the asteroid that broke. Make it a quarter as wide, whatever r is.</source>
        <translation>Cada fragmento mide la mitad de ancho que el asteroide que se rompió. Haz que mida la cuarta parte, valga lo que valga r.</translation>
    </message>
    <message>
        <source>r is the radius of the asteroid, and r′ is that of each fragment.</source>
        <translation>r es el radio del asteroide, y r′ el de cada fragmento.</translation>
    </message>
    <message>
        <source>Dividing by 2 gives a half. What gives a quarter?</source>
        <translation>Dividir entre 2 da la mitad. ¿Qué da la cuarta parte?</translation>
    </message>
    <message>
        <source>Mend the steering</source>
        <translation>Arregla la dirección</translation>
    </message>
    <message>
        <source>The pilot steers right and then left, but the ship turns right both times. One sign is wrong.</source>
        <translation>El piloto gira a la derecha y luego a la izquierda, pero la nave gira a la derecha las dos veces. Hay un signo mal.</translation>
    </message>
    <message>
        <source>A rotation grows clockwise, so turning left must make it smaller.</source>
        <translation>La rotación crece en el sentido del reloj, así que girar a la izquierda debe reducirla.</translation>
    </message>
    <message>
        <source>While ← is held, the bracket comes to 1. It should come to −1.</source>
        <translation>Mientras se pulsa ←, el paréntesis vale 1. Debería valer −1.</translation>
    </message>
    <message>
        <source>A ship that slows down</source>
        <translation>Una nave que se frena</translation>
    </message>
    <message>
        <source>Give the ship friction. In each tick it first loses a tenth of its speed, and then the keys add or take away a, as they do now.</source>
        <translation>Dale fricción a la nave. En cada tic pierde primero una décima parte de su velocidad, y luego las teclas suman o restan a, igual que ahora.</translation>
    </message>
    <message>
        <source>What loses a tenth keeps nine tenths.</source>
        <translation>Si pierde una décima parte, le quedan nueve décimas.</translation>
    </message>
    <message>
        <source>Multiply only the old speed by 9/10, and leave the keys&apos; part as it is.</source>
        <translation>Multiplica por 9/10 solo la velocidad anterior, y deja igual la parte de las teclas.</translation>
    </message>
    <message>
        <source>An even cone</source>
        <translation>Un cono parejo</translation>
    </message>
    <message>
        <source>Centre the fragments on the shot. The first heads α/2 anticlockwise from θ, the last α/2 clockwise, and the others lie evenly between them.</source>
        <translation>Centra los fragmentos en el disparo. El primero se desvía α/2 de θ en contra del reloj, el último α/2 en el sentido del reloj, y los demás se reparten por igual entre ambos.</translation>
    </message>
    <message>
        <source>Fragment 0 should head at θ − α/2, so start from there.</source>
        <translation>El fragmento 0 debe salir hacia θ − α/2, así que empieza por ahí.</translation>
    </message>
    <message>
        <source>Count the gaps between five fragments. There are not five.</source>
        <translation>Cuenta los espacios entre cinco fragmentos. No son cinco.</translation>
    </message>
    <message>
        <source>n fragments have n − 1 gaps, so each gap is α / (n − 1).</source>
        <translation>Entre n fragmentos hay n − 1 espacios, así que cada uno mide α / (n − 1).</translation>
    </message>
    <message>
        <source>Rocks that hunt</source>
        <translation>Rocas cazadoras</translation>
    </message>
    <message>
        <source>Make each asteroid fly straight at the ship, v pixels in each tick. The ship and its shots must move as before.</source>
        <translation>Haz que cada asteroide vuele directo hacia la nave, v píxeles en cada tic. La nave y sus disparos deben moverse como antes.</translation>
    </message>
    <message>
        <source>For an asteroid, the two inputs w are the whole way to the ship: across, and down.</source>
        <translation>Para un asteroide, las dos entradas w son todo el camino hasta la nave: hacia el lado y hacia abajo.</translation>
    </message>
    <message>
        <source>if(rock; A; B) gives A for an asteroid, and B for everything else.</source>
        <translation>si(rock; A; B) da A para un asteroide, y B para todo lo demás.</translation>
    </message>
    <message>
        <source>atan2 turns that way into an angle; its y comes first. For a rock, make b that angle.</source>
        <translation>atan2 convierte ese camino en un ángulo; su y va primero. Para una roca, haz que b sea ese ángulo.</translation>
    </message>
    <message>
        <source>a game of your own</source>
        <translation>tu propio juego</translation>
    </message>
    <message>
        <source>Here the rocks fly in spirals. Invent your own laws of space: how the ship handles, how shots fly, and how rocks break. Then take the game home, and let a friend play.</source>
        <translation>Aquí las rocas vuelan en espiral. Inventa tus propias leyes del espacio: cómo se maneja la nave, cómo vuelan los disparos y cómo se rompen las rocas. Luego llévate el juego a casa y deja que alguien lo pruebe.</translation>
    </message>
    <message>
        <source>The ship, the shots and the rocks do not all move alike.</source>
        <translation>La nave, los disparos y las rocas no se mueven todos igual.</translation>
    </message>
    <message>
        <source>At least two rules are yours, and one number has a slider.</source>
        <translation>Al menos dos reglas son tuyas, y un número tiene deslizador.</translation>
    </message>
    <message>
        <source>With crashes on, a friend can score 20, but not easily.</source>
        <translation>Con los choques activados, otra persona puede llegar a 20 puntos, pero no es fácil.</translation>
    </message>
    <message>
        <source>You can explain one move, with its numbers.</source>
        <translation>Puedes explicar un movimiento, con sus números.</translation>
    </message>
    <message>
        <source>Asteroid {i} gets the rotation {θ}°, drawn at random from 0 to {lastRotation}. Your rule decides where it goes.</source>
        <translation>El asteroide {i} recibe la rotación {θ}°, elegida al azar entre 0 y {lastRotation}. Tu regla decide adónde va.</translation>
    </message>
    <message>
        <source>Add fragment k, and give it a rotation</source>
        <translation>Añade el fragmento k y dale una rotación</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Un movimiento</translation>
    </message>
    <message>
        <source>After the side keys, the ship&apos;s rotation is {θ′_0=}. By your rule, its speed is {v′_0}; it was {v_0}.</source>
        <translation>Tras leer las flechas laterales, la rotación de la nave es {θ′_0=}. Según tu regla, su velocidad es {v′_0}; antes era {v_0}.</translation>
    </message>
    <message>
        <source>By your rule, this move is {move}. That brings the centre to {position}.</source>
        <translation>Según tu regla, este movimiento es {move}. Eso lleva el centro a {position}.</translation>
    </message>
    <message>
        <source>A shot starts at the ship with its rotation, {rotation}. Its speed is {v} and its timer starts at {T}. Your rule decides where it goes.</source>
        <translation>Un disparo nace en la nave con su misma rotación, {rotation}. Su velocidad es {v} y su contador empieza en {T}. Tu regla decide adónde va.</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {timer}, below 0, so the shot is removed.</source>
        <translation>El contador del disparo {j} baja a {timer}, menor que 0, así que se quita.</translation>
    </message>
    <message>
        <source>the seconds since the game began</source>
        <translation>los segundos desde que empezó la partida</translation>
    </message>
    <message>
        <source>the ship&apos;s speed so far</source>
        <translation>la velocidad que traía la nave</translation>
    </message>
    <message>
        <source>how many fragments there are</source>
        <translation>cuántos fragmentos hay</translation>
    </message>
    <message>
        <source>the shot&apos;s rotation</source>
        <translation>la rotación del disparo</translation>
    </message>
    <message>
        <source>the fragment&apos;s number, from 0 to n − 1</source>
        <translation>el número del fragmento, de 0 a n − 1</translation>
    </message>
    <message>
        <source>the spread</source>
        <translation>el abanico</translation>
    </message>
    <message>
        <source>the fragment&apos;s rotation; 0° is up, 90° is right</source>
        <translation>la rotación del fragmento; 0° es arriba y 90°, la derecha</translation>
    </message>
    <message>
        <source>Jet</source>
        <translation>Chorro</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Alas</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>each fragment&apos;s radius; at most four fifths of r, so that a wave ends</source>
        <translation>el radio de cada fragmento; como mucho cuatro quintos de r, para que la oleada termine</translation>
    </message>
    <message>
        <source>Same area</source>
        <translation>Igual área</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Tough rocks</source>
        <translation>Rocas duras</translation>
    </message>
    <message>
        <source>where it is, from the left</source>
        <translation>dónde está, desde la izquierda</translation>
    </message>
    <message>
        <source>where it is, from the top</source>
        <translation>dónde está, desde arriba</translation>
    </message>
    <message>
        <source>its rotation; 0° is up, 90° is right</source>
        <translation>su rotación; 0° es arriba y 90°, la derecha</translation>
    </message>
    <message>
        <source>its speed</source>
        <translation>su velocidad</translation>
    </message>
    <message>
        <source>the seconds since it appeared</source>
        <translation>su edad, en segundos</translation>
    </message>
    <message>
        <source>its radius</source>
        <translation>su radio</translation>
    </message>
    <message>
        <source>1 for the ship, otherwise 0</source>
        <translation>1 para la nave; si no, 0</translation>
    </message>
    <message>
        <source>1 for a shot, otherwise 0</source>
        <translation>1 para un disparo; si no, 0</translation>
    </message>
    <message>
        <source>1 for an asteroid, otherwise 0</source>
        <translation>1 para un asteroide; si no, 0</translation>
    </message>
    <message>
        <source>its last move, to the right</source>
        <translation>su último movimiento, hacia la derecha</translation>
    </message>
    <message>
        <source>its last move, downwards</source>
        <translation>su último movimiento, hacia abajo</translation>
    </message>
    <message>
        <source>how far right the nearest asteroid is; for an asteroid, the ship</source>
        <translation>cuánto a la derecha está el asteroide más cercano; para un asteroide, la nave</translation>
    </message>
    <message>
        <source>the same, downwards</source>
        <translation>lo mismo, hacia abajo</translation>
    </message>
    <message>
        <source>its next x, before it wraps round</source>
        <translation>su próxima x, antes de pasar al borde opuesto</translation>
    </message>
    <message>
        <source>its next y, before it wraps round</source>
        <translation>su próxima y, antes de pasar al borde opuesto</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Ship on ice</source>
        <translation>Sobre hielo</translation>
    </message>
    <message>
        <source>Homing shots</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>the thrust</source>
        <translation>el empuje</translation>
    </message>
    <message>
        <source>the top speed</source>
        <translation>la velocidad máxima</translation>
    </message>
    <message>
        <source>1 while ↑ is held, otherwise 0</source>
        <translation>1 mientras se pulsa ↑; si no, 0</translation>
    </message>
    <message>
        <source>1 while ↓ is held, otherwise 0</source>
        <translation>1 mientras se pulsa ↓; si no, 0</translation>
    </message>
    <message>
        <source>its new speed; below 0 it flies backwards</source>
        <translation>su nueva velocidad; por debajo de 0 vuela hacia atrás</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>the ship&apos;s rotation so far</source>
        <translation>la rotación que traía la nave</translation>
    </message>
    <message>
        <source>the turn rate</source>
        <translation>el giro por tic</translation>
    </message>
    <message>
        <source>1 while → is held, otherwise 0</source>
        <translation>1 mientras se pulsa →; si no, 0</translation>
    </message>
    <message>
        <source>1 while ← is held, otherwise 0</source>
        <translation>1 mientras se pulsa ←; si no, 0</translation>
    </message>
    <message>
        <source>the rotation that points at the nearest asteroid</source>
        <translation>la rotación que apunta al asteroide más cercano</translation>
    </message>
    <message>
        <source>its new rotation; 0° is up, 90° is right</source>
        <translation>su nueva rotación; 0° es arriba y 90°, la derecha</translation>
    </message>
    <message>
        <source>Auto-aim</source>
        <translation>Apunta sola</translation>
    </message>
    <message>
        <source>Like a car</source>
        <translation>Como un auto</translation>
    </message>
    <message>
        <source>Dizzy pilot</source>
        <translation>Con mareo</translation>
    </message>
    <message>
        <source>By your rule, the ship&apos;s rotation is {θ′_0}°. Its speed is {v′_0}; it was {v_0}.</source>
        <translation>Según tu regla, la rotación de la nave es {θ′_0}°. Su velocidad es {v′_0}; antes era {v_0}.</translation>
    </message>
    <message>
        <source>An asteroid that lies wholly under others, or exactly under its twin, is not drawn at all. Left out of this frame: {hidden}.</source>
        <translation>Un asteroide que queda del todo bajo otros, o justo bajo su gemelo, no se dibuja. Omitidos en este fotograma: {hidden}.</translation>
    </message>
    <message>
        <source>the radius of the asteroid that splits</source>
        <translation>el radio del asteroide que se parte</translation>
    </message>
    <message>
        <source>An asteroid at {from} has rotation θ = {θ}° and speed v = {v}. One move takes it to x′ = {=x′} and y′ = {=y′}. Where is that? Give two decimals.</source>
        <translation>Un asteroide en {from} tiene rotación θ = {θ}° y velocidad v = {v}. Un movimiento lo lleva a x′ = {=x′}, y′ = {=y′}. ¿Dónde queda? Usa dos decimales.</translation>
    </message>
    <message>
        <source>An asteroid of radius r = {r} is at {centre}, and a shot of radius rₛ = {r_s} is at {shot}. Their centres are d = {=d} apart. Work out the gap g = {=g}. They touch if {=test}.</source>
        <translation>Un asteroide de radio r = {r} está en {centre}, y un disparo de radio rₛ = {r_s} está en {shot}. Sus centros distan d = {=d}. Calcula la separación g = {=g}. Se tocan si {=test}.</translation>
    </message>
    <message>
        <source>The centres of a shot (radius rₛ = {r_s}) and an asteroid (radius r = {r}) are d = {d} apart. The gap is g = {=g}, and they touch if {=test}. An asteroid that is hit splits only if its radius is over {r_min}. What happens?</source>
        <translation>Los centros de un disparo (radio rₛ = {r_s}) y un asteroide (radio r = {r}) distan d = {d}. La separación es g = {=g}, y se tocan si {=test}. Un asteroide alcanzado solo se divide si su radio es mayor que {r_min}. ¿Qué pasa?</translation>
    </message>
    <message>
        <source>The asteroids</source>
        <translation>Los asteroides</translation>
    </message>
    <message>
        <source>Turned by {rotation} and scaled by {z:3}, the frame puts the sheet&apos;s pixel {place} there. The shield makes it blink, so that pixel is blended in with alpha {opacity}.</source>
        <translation>Girado {rotation} y a escala {z:3}, el fotograma pone ahí el píxel {place} de la hoja. El escudo lo hace parpadear, así que ese píxel se mezcla con alfa {opacity}.</translation>
    </message>
</context>
<context>
    <name>Atlas</name>
    <message>
        <source>this art would not fit in a scene file, whose limit is {limit} MiB; make the picture smaller, or use fewer frames</source>
        <translation>este dibujo no cabría en un archivo de escena, cuyo límite es de {limit} MiB; reduce la imagen o usa menos fotogramas</translation>
    </message>
    <message>
        <source>{count} frames are past the limit of {limit} frames</source>
        <translation>{count} fotogramas superan el límite de {limit} fotogramas</translation>
    </message>
    <message>
        <source>“spriteSourceSize” puts it outside its “sourceSize”</source>
        <translation>“spriteSourceSize” lo deja fuera de su “sourceSize”</translation>
    </message>
    <message>
        <source>there is no frame “{name}”</source>
        <translation>no existe el fotograma “{name}”</translation>
    </message>
    <message>
        <source>tag “{name}”</source>
        <translation>etiqueta “{name}”</translation>
    </message>
    <message>
        <source>the tags together list more than {limit} frames</source>
        <translation>entre todas, las etiquetas enumeran más de {limit} fotogramas</translation>
    </message>
    <message>
        <source>frame “{name}”</source>
        <translation>fotograma “{name}”</translation>
    </message>
    <message>
        <source>the atlas has no frames</source>
        <translation>el atlas no tiene fotogramas</translation>
    </message>
    <message>
        <source>the frames together are past the limit of {limit} megapixels</source>
        <translation>entre todos, los fotogramas superan el límite de {limit} megapíxeles</translation>
    </message>
    <message>
        <source>{frame}, of {w}×{h} at ({x}, {y}), lies outside the picture of {width}×{height}</source>
        <translation>el {frame}, de {w}×{h} en ({x}, {y}), queda fuera de la imagen de {width}×{height}</translation>
    </message>
    <message>
        <source>{path}: this is a folder; add a name for the files</source>
        <translation>{path}: es una carpeta; agrega un nombre para los archivos</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Todos los fotogramas</translation>
    </message>
    <message>
        <source>Played by CSS</source>
        <translation>Reproducida con CSS</translation>
    </message>
    <message>
        <source>Played on a canvas</source>
        <translation>Reproducida en un lienzo</translation>
    </message>
    <message>
        <source>The sprite sheet</source>
        <translation>La hoja de sprites</translation>
    </message>
    <message>
        <source>no whole frame of {w}×{h} fits in a picture of {width}×{height} with a margin of {margin}</source>
        <translation>no cabe ningún fotograma entero de {w}×{h} en una imagen de {width}×{height} con un margen de {margin}</translation>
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
        <source>The tag “{name}” is left out, because its frames are not in this file.</source>
        <translation>Se omite la etiqueta “{name}”, porque sus fotogramas no están en este archivo.</translation>
    </message>
    <message>
        <source>The tag “{name}” is shorter, because some of its frames are not in this file.</source>
        <translation>La etiqueta “{name}” queda más corta, porque algunos de sus fotogramas no están en este archivo.</translation>
    </message>
    <message>
        <source>this is Aseprite&apos;s own file. In Aseprite, choose File ▸ Export Sprite Sheet, tick Output File and JSON Data under Output, and then open the JSON here</source>
        <translation>este es el formato propio de Aseprite. En Aseprite, elige File ▸ Export Sprite Sheet, marca Output File y JSON Data en Output, y luego abre aquí el JSON</translation>
    </message>
    <message>
        <source>Only {atlas} was opened. It does not use {other}.</source>
        <translation>Solo se abrió {atlas}, que no usa {other}.</translation>
    </message>
    <message>
        <source>the XML is damaged at line {line}</source>
        <translation>el XML está dañado en la línea {line}</translation>
    </message>
</context>
<context>
    <name>Buffer</name>
    <message>
        <source>Where a pixel lies in memory</source>
        <translation>Dónde está un píxel en la memoria</translation>
    </message>
    <message>
        <source>Four bytes as one number</source>
        <translation>Cuatro bytes como un solo número</translation>
    </message>
    <message>
        <source>Is the pixel inside the disc?</source>
        <translation>¿Está el píxel dentro del disco?</translation>
    </message>
    <message>
        <source>Over: one channel, like paint</source>
        <translation>Superposición: un canal, como pintura</translation>
    </message>
    <message>
        <source>Additive: one channel, like light</source>
        <translation>Aditivo: un canal, como luz</translation>
    </message>
    <message>
        <source>Does the dither keep the pixel?</source>
        <translation>¿Conserva el tramado este píxel?</translation>
    </message>
    <message>
        <source>Are the discs drawn in time?</source>
        <translation>¿Se dibujan los discos a tiempo?</translation>
    </message>
    <message>
        <source>How far a particle flies</source>
        <translation>Hasta dónde vuela una partícula</translation>
    </message>
    <message>
        <source>Whole pixels</source>
        <translation>Píxeles enteros</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>Anti-aliased</source>
        <translation>Con suavizado</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>A buffer of {w}×{h} pixels. Demo: {demo}.</source>
        <translation>Un búfer de {w}×{h} píxeles. Demo: {demo}.</translation>
    </message>
    <message>
        <source>Pixel buffer</source>
        <translation>Búfer de píxeles</translation>
    </message>
    <message>
        <source>Drag to move the demo, or pick a tool and paint. Keys: arrows and Space.</source>
        <translation>Arrastra para mover la demo, o elige una herramienta y pinta. Teclas: flechas y Espacio.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>The true circles</source>
        <translation>Los círculos exactos</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Paint with light (additive)</source>
        <translation>Pintar con luz (aditivo)</translation>
    </message>
    <message>
        <source>Glow radius</source>
        <translation>Radio del resplandor</translation>
    </message>
    <message>
        <source>Glow alpha</source>
        <translation>Alfa del resplandor</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Particle radius</source>
        <translation>Radio de partícula</translation>
    </message>
    <message>
        <source>Particle alpha</source>
        <translation>Alfa de partícula</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Clear: store zero in every pixel</source>
        <translation>Borrar: guardar cero en cada píxel</translation>
    </message>
    <message>
        <source>All {w}×{h} pixels become 0, which is transparent. Nothing drawn before is left.</source>
        <translation>Los {w}×{h} píxeles pasan a 0, es decir, transparentes. No queda nada de lo dibujado antes.</translation>
    </message>
    <message>
        <source>Round the position to a whole pixel</source>
        <translation>Redondear la posición a un píxel entero</translation>
    </message>
    <message>
        <source>Draw the smooth version, to compare</source>
        <translation>Dibujar la versión suave, para comparar</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Superposición</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditivo</translation>
    </message>
    <message>
        <source>Mixing</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Take one channel at a time. For red: {working}.</source>
        <translation>Calcula un canal a la vez. Para el rojo: {working}.</translation>
    </message>
    <message>
        <source>You swapped the shares. The new colour gets a, and the old one gets 1 − a.</source>
        <translation>Intercambiaste las partes. Al color nuevo le toca a, y al anterior, 1 − a.</translation>
    </message>
    <message>
        <source>You added it like light. Paint hides part of the old colour: multiply p by 1 − a.</source>
        <translation>Lo sumaste como si fuera luz. La pintura tapa parte del color anterior: multiplica p por 1 − a.</translation>
    </message>
    <message>
        <source>A byte holds 255 at most, so the sum stops there.</source>
        <translation>En un byte cabe 255 como máximo, así que la suma se detiene ahí.</translation>
    </message>
    <message>
        <source>You mixed it like paint. Light hides nothing, so all of p stays.</source>
        <translation>Lo mezclaste como pintura. La luz no tapa nada, así que p queda completo.</translation>
    </message>
    <message>
        <source>You added all of the light. Multiply c by its alpha first.</source>
        <translation>Sumaste toda la luz. Primero multiplica c por su alfa.</translation>
    </message>
    <message>
        <source>Work out an index</source>
        <translation>Calcula un índice</translation>
    </message>
    <message>
        <source>Paint a disc</source>
        <translation>Pinta un disco</translation>
    </message>
    <message>
        <source>Pack four bytes</source>
        <translation>Empaca cuatro bytes</translation>
    </message>
    <message>
        <source>Mix like paint</source>
        <translation>Mezcla como pintura</translation>
    </message>
    <message>
        <source>Dither one row</source>
        <translation>Trama una fila</translation>
    </message>
    <message>
        <source>Mix like light</source>
        <translation>Mezcla como luz</translation>
    </message>
    <message>
        <source>From index to pixel</source>
        <translation>Del índice al píxel</translation>
    </message>
    <message>
        <source>Unpack a colour</source>
        <translation>Descifra un color</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Bytes before it</source>
        <translation>Bytes anteriores</translation>
    </message>
    <message>
        <source>You swapped x and y. The second number, y, counts the rows.</source>
        <translation>Intercambiaste x e y. El segundo número, y, cuenta las filas.</translation>
    </message>
    <message>
        <source>You used the height. A row is as long as the buffer is wide.</source>
        <translation>Usaste el alto. Una fila mide lo mismo que el ancho del búfer.</translation>
    </message>
    <message>
        <source>The index is right, but each pixel before it takes 4 bytes.</source>
        <translation>El índice está bien, pero cada píxel anterior ocupa 4 bytes.</translation>
    </message>
    <message>
        <source>Skip {y} whole rows of {w} pixels, then {x} pixels more.</source>
        <translation>Salta {y} filas completas de {w} píxeles y luego {x} píxeles más.</translation>
    </message>
    <message>
        <source>You counted from 1. The first pixel has the index 0.</source>
        <translation>Contaste desde 1. El primer píxel tiene el índice 0.</translation>
    </message>
    <message>
        <source>You counted down the columns. Memory runs along the rows.</source>
        <translation>Contaste por columnas. La memoria avanza a lo largo de las filas.</translation>
    </message>
    <message>
        <source>Divide {i} by {w}. The whole part is y, and the remainder is x.</source>
        <translation>Divide {i} entre {w}. El cociente es la y; el residuo, la x.</translation>
    </message>
    <message>
        <source>A pixel&apos;s bytes in memory are R = {r}, G = {g}, B = {b} and A = 255. The first byte is the smallest part of the number (little-endian). Which hexadecimal number is it?</source>
        <translation>Los bytes de un píxel en la memoria son R = {r}, G = {g}, B = {b} y A = 255. El primer byte es la parte más pequeña del número (little-endian). ¿Cuál es el número en hexadecimal?</translation>
    </message>
    <message>
        <source>That is the order in memory. In a number, the smallest part is written last.</source>
        <translation>Ese es el orden en la memoria. En un número, la parte más pequeña se escribe al final.</translation>
    </message>
    <message>
        <source>Alpha is in its place, but red and blue are swapped.</source>
        <translation>El alfa está en su lugar, pero el rojo y el azul están intercambiados.</translation>
    </message>
    <message>
        <source>Alpha is the last byte, so it is the largest part and is written first.</source>
        <translation>El alfa es el último byte, así que es la parte más grande y se escribe primero.</translation>
    </message>
    <message>
        <source>The order is 0xAABBGGRR. Each pair of digits is sixteens, then ones.</source>
        <translation>El orden es 0xAABBGGRR. En cada par, la primera cifra se multiplica por 16 y se suma la segunda.</translation>
    </message>
    <message>
        <source>A = FF, B = {B}, G = {G}, R = {R}: {word}</source>
        <translation>A = FF, B = {B}, G = {G}, R = {R}: {word}</translation>
    </message>
    <message>
        <source>Red and blue are swapped: red is the last pair of digits.</source>
        <translation>El rojo y el azul están intercambiados: el rojo es el último par de cifras.</translation>
    </message>
    <message>
        <source>{channel} is not right yet. Its digits are {digits}: sixteens, then ones.</source>
        <translation>{channel}: todavía no. Sus cifras son {digits}: multiplica la primera por 16 y suma la segunda.</translation>
    </message>
    <message>
        <source>Set red, green and blue so that the disc&apos;s pixels hold the number {word}.</source>
        <translation>Ajusta el rojo, el verde y el azul para que los píxeles del disco guarden el número {word}.</translation>
    </message>
    <message>
        <source>The shape is right, but you cut off the centre&apos;s decimals. Round to the nearest pixel.</source>
        <translation>La forma está bien, pero cortaste los decimales del centro. Redondea al píxel más cercano.</translation>
    </message>
    <message>
        <source>Your disc is too small: compare dx² + dy² with r², not with r.</source>
        <translation>Tu disco es muy pequeño: compara dx² + dy² con r², no con r.</translation>
    </message>
    <message>
        <source>Four pixels are missing. Where dx² + dy² equals r², the pixel is inside.</source>
        <translation>Faltan cuatro píxeles. Si dx² + dy² es igual a r², el píxel queda dentro.</translation>
    </message>
    <message>
        <source>You painted the opposite pixels. The density must be more than the threshold.</source>
        <translation>Pintaste los píxeles contrarios. La densidad debe ser mayor que el umbral.</translation>
    </message>
    <message>
        <source>You used dx/r instead of 1 − dx/r. The glow is densest at its centre.</source>
        <translation>Usaste dx/r en vez de 1 − dx/r. El resplandor es más denso en el centro.</translation>
    </message>
    <message>
        <source>The density starts at {a}, and falls by the same amount at each pixel.</source>
        <translation>La densidad empieza en {a} y baja lo mismo en cada píxel.</translation>
    </message>
    <message>
        <source>Densities: {list}</source>
        <translation>Densidades: {list}</translation>
    </message>
    <message>
        <source>A QPainter call for each pixel</source>
        <translation>Una llamada a QPainter por píxel</translation>
    </message>
    <message>
        <source>A QPainter call for each disc</source>
        <translation>Una llamada a QPainter por disco</translation>
    </message>
    <message>
        <source>Writing into the buffer</source>
        <translation>Escribir en el búfer</translation>
    </message>
    <message>
        <source>Grid and indices</source>
        <translation>Cuadrícula e índices</translation>
    </message>
    <message>
        <source>p, pa: what is there; c: the new colour; A: the new alpha</source>
        <translation>p, pa: lo que hay; c: el color nuevo; A: el alfa nuevo</translation>
    </message>
    <message>
        <source>dx, dy: how far the pixel is from the centre</source>
        <translation>dx, dy: cuánto se aleja el píxel del centro</translation>
    </message>
    <message>
        <source>An opaque pixel has the colour p = {p}, so pa = {pa} and A = {A}. Smoke of colour c = {c} is painted over it with alpha a = {a}. Each channel becomes {=p′}. What is the new colour?</source>
        <translation>Un píxel opaco tiene el color p = {p}, así que pa = {pa} y A = {A}. Se le superpone humo de color c = {c} con alfa a = {a}. Cada canal pasa a ser {=p′}. ¿Cuál es el color nuevo?</translation>
    </message>
    <message>
        <source>An opaque pixel has the colour p = {p}, so pa = {pa} and A = {A}. Light of colour c = {c} is added with alpha a = {a}. Each channel becomes {=p′}. What is the new colour?</source>
        <translation>Un píxel opaco tiene el color p = {p}, así que pa = {pa} y A = {A}. Se le suma luz de color c = {c} con alfa a = {a}. Cada canal pasa a ser {=p′}. ¿Cuál es el color nuevo?</translation>
    </message>
    <message>
        <source>A buffer is {w} pixels wide and {h} high, with 4 bytes a pixel. What is the index i = {=i} of pixel ({x}, {y}), and how many bytes come before it?</source>
        <translation>Un búfer mide {w} píxeles de ancho y {h} de alto, con 4 bytes por píxel. ¿Cuál es el índice i = {=i} del píxel ({x}, {y}) y cuántos bytes hay antes de él?</translation>
    </message>
    <message>
        <source>i = {i=}; 4·{i} = {byte} bytes</source>
        <translation>i = {i=}; 4·{i} = {byte} bytes</translation>
    </message>
    <message>
        <source>This buffer is w = {w} pixels wide, and pixel (x, y) has the index {=i}. Paint the pixel whose index is {i}.</source>
        <translation>Este búfer mide w = {w} píxeles de ancho, y el píxel (x, y) tiene el índice {=i}. Pinta el píxel cuyo índice es {i}.</translation>
    </message>
    <message>
        <source>{i=}, so it is pixel {pixel}</source>
        <translation>{i=}, así que es el píxel {pixel}</translation>
    </message>
    <message>
        <source>A disc of radius r = {r} is drawn at {position}. Round its centre to a whole pixel, then paint every pixel whose offset from it has {=inside}.</source>
        <translation>Se dibuja un disco de radio r = {r} en {position}. Redondea su centro a un píxel entero y pinta cada píxel cuyo desplazamiento desde el centro cumpla {=inside}.</translation>
    </message>
    <message>
        <source>The centre is {centre} and r² = {right}. Work out one quarter, then mirror it.</source>
        <translation>El centro es {centre} y r² = {right}. Resuelve un cuarto y luego refléjalo.</translation>
    </message>
    <message>
        <source>With the centre at {centre} and r² = {right}, {=inside} holds for {count} pixels</source>
        <translation>Con el centro en {centre} y r² = {right}, {=inside} se cumple en {count} píxeles</translation>
    </message>
    <message>
        <source>This row of a dither disc starts at its centre; r = {r} and a = {a}. Under each pixel is its threshold t. Paint the pixels whose density {=D} is more than t. In this row, d = dx/r.</source>
        <translation>Esta fila de un disco tramado empieza en su centro; r = {r} y a = {a}. Debajo de cada píxel está su umbral t. Pinta los píxeles cuya densidad {=D} sea mayor que t. En esta fila, d = dx/r.</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>un ejemplo</translation>
    </message>
    <message>
        <source>the brush</source>
        <translation>el pincel</translation>
    </message>
    <message>
        <source>How many pixels there are</source>
        <translation>Cuántos píxeles hay</translation>
    </message>
    <message>
        <source>Is the glow drawn at all?</source>
        <translation>¿Se dibuja el resplandor?</translation>
    </message>
    <message>
        <source>Is the pixel inside the enlarged disc?</source>
        <translation>¿Está el píxel dentro del disco ampliado?</translation>
    </message>
    <message>
        <source>Does the enlarged dither keep the pixel?</source>
        <translation>¿Conserva el píxel el tramado ampliado?</translation>
    </message>
    <message>
        <source>Additive: the new alpha</source>
        <translation>Aditivo: el alfa nuevo</translation>
    </message>
    <message>
        <source>Over: the new alpha</source>
        <translation>Superposición: el alfa nuevo</translation>
    </message>
    <message>
        <source>particle {i}</source>
        <translation>partícula {i}</translation>
    </message>
    <message>
        <source>t: the share of its life gone by; u: its own random numbers</source>
        <translation>t: la parte de su vida que ya pasó; u: sus propios números al azar</translation>
    </message>
    <message>
        <source>t: the share of its life gone by</source>
        <translation>t: la parte de su vida que ya pasó</translation>
    </message>
    <message>
        <source>A particle&apos;s alpha</source>
        <translation>El alfa de una partícula</translation>
    </message>
    <message>
        <source>f: its strength at this age</source>
        <translation>f: su intensidad a esta edad</translation>
    </message>
    <message>
        <source>Fire: the path</source>
        <translation>Fuego: la trayectoria</translation>
    </message>
    <message>
        <source>Fire: the size</source>
        <translation>Fuego: el tamaño</translation>
    </message>
    <message>
        <source>Fire: the colour</source>
        <translation>Fuego: el color</translation>
    </message>
    <message>
        <source>Smoke: the path</source>
        <translation>Humo: la trayectoria</translation>
    </message>
    <message>
        <source>Smoke: the size</source>
        <translation>Humo: el tamaño</translation>
    </message>
    <message>
        <source>Smoke: the colour</source>
        <translation>Humo: el color</translation>
    </message>
    <message>
        <source>Explosion: the path</source>
        <translation>Explosión: la trayectoria</translation>
    </message>
    <message>
        <source>Explosion: the size</source>
        <translation>Explosión: el tamaño</translation>
    </message>
    <message>
        <source>Explosion: the colour</source>
        <translation>Explosión: el color</translation>
    </message>
    <message>
        <source>But that pixel lies outside the buffer, so nothing is written to it.</source>
        <translation>Pero ese píxel queda fuera del búfer, así que no se escribe nada en él.</translation>
    </message>
    <message>
        <source>To compare, the same shape of radius {r} is drawn smoothly at {centre}: its pixels are partly transparent.</source>
        <translation>Para comparar, la misma forma de radio {r} se dibuja suave en {centre}: sus píxeles son en parte transparentes.</translation>
    </message>
    <message>
        <source>The position {position} rounds to pixel {pixel}, whose index is {i=}.{but=}</source>
        <translation>La posición {position} se redondea al píxel {pixel}, cuyo índice es {i=}.{but=}</translation>
    </message>
    <message>
        <source>The fourth byte is the alpha</source>
        <translation>El cuarto byte es el alfa</translation>
    </message>
    <message>
        <source>Make it yellow</source>
        <translation>Hazlo amarillo</translation>
    </message>
    <message>
        <source>This rule paints every pixel red. Change one number, so that they all become the brightest yellow.</source>
        <translation>Esta regla pinta de rojo todos los píxeles. Cambia un número para que queden del amarillo más brillante.</translation>
    </message>
    <message>
        <source>A screen mixes light, not paint. Each of R, G and B runs from 0 to 255.</source>
        <translation>Una pantalla mezcla luz, no pintura. R (rojo), G (verde) y B (azul) van de 0 a 255.</translation>
    </message>
    <message>
        <source>Red light and green light together look yellow.</source>
        <translation>La luz roja y la luz verde juntas se ven amarillas.</translation>
    </message>
    <message>
        <source>Mend the flag</source>
        <translation>Arregla la bandera</translation>
    </message>
    <message>
        <source>Indonesia&apos;s flag is red in its top half, and white in its bottom half. This one lies on its side.</source>
        <translation>La bandera de Indonesia es roja en la mitad de arriba y blanca en la de abajo. Esta quedó de lado.</translation>
    </message>
    <message>
        <source>if(test; a; b) gives a where the test is true, and b everywhere else.</source>
        <translation>if(prueba; a; b) da a donde la prueba se cumple, y b en el resto.</translation>
    </message>
    <message>
        <source>x counts the columns, up to the width w. y counts the rows, down to the height h.</source>
        <translation>x cuenta las columnas, hasta el ancho w. y cuenta las filas hacia abajo, hasta el alto h.</translation>
    </message>
    <message>
        <source>The top half is where y is less than half of h.</source>
        <translation>La mitad de arriba es donde y es menor que la mitad de h.</translation>
    </message>
    <message>
        <source>Mend the dirty smoke</source>
        <translation>Arregla el humo sucio</translation>
    </message>
    <message>
        <source>Where the smoke is thin, it comes out too dark. A faint colour on an empty pixel should keep its full strength.</source>
        <translation>Donde hay poco humo, sale demasiado oscuro. Un color tenue sobre un píxel vacío debería conservar toda su intensidad.</translation>
    </message>
    <message>
        <source>On an empty pixel pa is 0, so this rule stores c·a. It should store c.</source>
        <translation>En un píxel vacío pa vale 0, así que esta regla guarda c·a. Debería guardar c.</translation>
    </message>
    <message>
        <source>The shares of c and p add up to A. For an average, divide by the sum of the shares.</source>
        <translation>Las partes de c y de p suman A. Para sacar un promedio, divide entre la suma de las partes.</translation>
    </message>
    <message>
        <source>Put the whole sum in brackets, and divide it by A.</source>
        <translation>Pon toda la suma entre paréntesis y divídela entre A.</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>Un anillo</translation>
    </message>
    <message>
        <source>Cut a round hole in the disc. The hole&apos;s radius is half of r, whatever r is.</source>
        <translation>Hazle un agujero redondo al disco. El radio del agujero es la mitad de r, valga lo que valga r.</translation>
    </message>
    <message>
        <source>A pixel must pass two tests: near enough, and far enough. Join them with the word and.</source>
        <translation>Un píxel debe pasar dos pruebas: estar bastante cerca y bastante lejos. Únelas con la palabra and.</translation>
    </message>
    <message>
        <source>hypot(dx; dy) is the pixel&apos;s distance from the centre.</source>
        <translation>hypot(dx; dy) es la distancia del píxel al centro.</translation>
    </message>
    <message>
        <source>That distance must be at least r / 2, and at most r.</source>
        <translation>Esa distancia debe ser al menos r / 2 y como mucho r.</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Una fuente</translation>
    </message>
    <message>
        <source>y must be 0 twice: when t is 0, and when t is 1. And up is negative.</source>
        <translation>y debe valer 0 dos veces: cuando t es 0 y cuando t es 1. Y hacia arriba es negativo.</translation>
    </message>
    <message>
        <source>t·(1 − t) is a parabola that is 0 at both ends. How high is it halfway?</source>
        <translation>t·(1 − t) es una parábola que vale 0 en los dos extremos. ¿Cuánto vale a la mitad?</translation>
    </message>
    <message>
        <source>Halfway it is a quarter, and you need −s. What must you multiply it by?</source>
        <translation>A la mitad vale un cuarto, y necesitas −s. ¿Por cuánto debes multiplicarla?</translation>
    </message>
    <message>
        <source>a spell of your own</source>
        <translation>tu propio hechizo</translation>
    </message>
    <message>
        <source>Turn the fire into a spell for a game: snow, a portal, fireworks, or a swarm of bees. Choose its path, size, colour and shape, and take it home.</source>
        <translation>Convierte el fuego en un hechizo para un juego: nieve, un portal, fuegos artificiales o un enjambre de abejas. Elige su trayectoria, tamaño, color y forma, y llévatelo a casa.</translation>
    </message>
    <message>
        <source>A friend can guess what it is without being told.</source>
        <translation>Un amigo puede adivinar qué es sin que se lo digas.</translation>
    </message>
    <message>
        <source>At least two rules are yours, and one number has a slider.</source>
        <translation>Al menos dos reglas son tuyas, y un número tiene deslizador.</translation>
    </message>
    <message>
        <source>Its particles change as they age, and differ from each other.</source>
        <translation>Sus partículas cambian con la edad y son distintas entre sí.</translation>
    </message>
    <message>
        <source>You can explain one of its pixels, with its numbers.</source>
        <translation>Puedes explicar uno de sus píxeles, con sus números.</translation>
    </message>
    <message>
        <source>A pixel&apos;s colour, from its place</source>
        <translation>El color de un píxel, según su lugar</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Fire: the strength</source>
        <translation>Fuego: la intensidad</translation>
    </message>
    <message>
        <source>the time, in seconds</source>
        <translation>el tiempo, en segundos</translation>
    </message>
    <message>
        <source>the pixel&apos;s column, from 0 on the left</source>
        <translation>la columna del píxel, desde 0 a la izquierda</translation>
    </message>
    <message>
        <source>the pixel&apos;s row, from 0 at the top</source>
        <translation>la fila del píxel, desde 0 arriba</translation>
    </message>
    <message>
        <source>the share of its life gone by, from 0 to 1</source>
        <translation>la parte de su vida que ya pasó, de 0 a 1</translation>
    </message>
    <message>
        <source>red, from 0 to 255</source>
        <translation>el rojo, de 0 a 255</translation>
    </message>
    <message>
        <source>green, from 0 to 255</source>
        <translation>el verde, de 0 a 255</translation>
    </message>
    <message>
        <source>blue, from 0 to 255</source>
        <translation>el azul, de 0 a 255</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>the picture&apos;s width</source>
        <translation>el ancho de la imagen</translation>
    </message>
    <message>
        <source>the picture&apos;s height</source>
        <translation>el alto de la imagen</translation>
    </message>
    <message>
        <source>the column that you last clicked</source>
        <translation>la columna de tu último clic</translation>
    </message>
    <message>
        <source>the row that you last clicked</source>
        <translation>la fila de tu último clic</translation>
    </message>
    <message>
        <source>how far the pixel is to the right of the centre</source>
        <translation>cuánto está el píxel a la derecha del centro</translation>
    </message>
    <message>
        <source>how far it is below the centre</source>
        <translation>cuánto está por debajo del centro</translation>
    </message>
    <message>
        <source>the radius; only pixels within r each way are tested</source>
        <translation>el radio; solo se prueba hasta r hacia cada lado</translation>
    </message>
    <message>
        <source>whether the pixel is painted</source>
        <translation>si el píxel se pinta</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Spinning star</source>
        <translation>Estrella que gira</translation>
    </message>
    <message>
        <source>one channel of the new colour, from 0 to 255</source>
        <translation>un canal del color nuevo, de 0 a 255</translation>
    </message>
    <message>
        <source>the new colour&apos;s alpha, from 0 to 1</source>
        <translation>el alfa del color nuevo, de 0 a 1</translation>
    </message>
    <message>
        <source>the same channel of the pixel that is there</source>
        <translation>el mismo canal del píxel que ya estaba</translation>
    </message>
    <message>
        <source>that pixel&apos;s alpha; 0 if it is empty</source>
        <translation>el alfa de ese píxel; 0 si está vacío</translation>
    </message>
    <message>
        <source>the alpha that the pixel will have</source>
        <translation>el alfa que tendrá el píxel</translation>
    </message>
    <message>
        <source>what the channel becomes, from 0 to 255</source>
        <translation>el nuevo valor del canal, de 0 a 255</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Rayas</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Luz suave</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>Desborde</translation>
    </message>
    <message>
        <source>Old TV</source>
        <translation>Tele antigua</translation>
    </message>
    <message>
        <source>its own random number, from 0 to 1</source>
        <translation>su propio número al azar, de 0 a 1</translation>
    </message>
    <message>
        <source>a second random number</source>
        <translation>un segundo número al azar</translation>
    </message>
    <message>
        <source>a third random number</source>
        <translation>un tercer número al azar</translation>
    </message>
    <message>
        <source>how far a typical particle flies</source>
        <translation>cuánto vuela una partícula típica</translation>
    </message>
    <message>
        <source>how far it is to the right of the fire&apos;s base</source>
        <translation>cuánto está a la derecha de la base del fuego</translation>
    </message>
    <message>
        <source>how far it is below the base; up is negative</source>
        <translation>cuánto está por debajo de la base; arriba es negativo</translation>
    </message>
    <message>
        <source>Fire rain</source>
        <translation>Lluvia de fuego</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>the particle radius of the slider</source>
        <translation>el radio de partícula del deslizador</translation>
    </message>
    <message>
        <source>its radius, from 0 to 32</source>
        <translation>su radio, de 0 a 32</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Chispas</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Latido</translation>
    </message>
    <message>
        <source>Blue fire</source>
        <translation>Fuego azul</translation>
    </message>
    <message>
        <source>Witch&apos;s fire</source>
        <translation>Fuego de bruja</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>To compare, a plain circle of radius {r} is drawn smoothly at {centre}: its pixels are partly transparent.</source>
        <translation>Para comparar, se dibuja suavizado un círculo normal de radio {r} en {centre}: sus píxeles son en parte transparentes.</translation>
    </message>
    <message>
        <source>Work out a flame&apos;s place, size and colour</source>
        <translation>Calcular el lugar, el tamaño y el color de una llama</translation>
    </message>
    <message>
        <source>Paint with a formula: visit every pixel</source>
        <translation>Pintar con una fórmula: visitar cada píxel</translation>
    </message>
    <message>
        <source>The formula will colour all {w}×{h} pixels, row by row. The time is t = {t} s.</source>
        <translation>La fórmula coloreará los {w}×{h} píxeles, fila por fila. El tiempo es t = {t} s.</translation>
    </message>
    <message>
        <source>Your rule is too much work for one frame, and never reaches this row.</source>
        <translation>Tu regla es demasiado trabajo para un fotograma y no llega a esta fila.</translation>
    </message>
    <message>
        <source>Work out its red, green and blue, and store them</source>
        <translation>Calcular su rojo, verde y azul, y guardarlos</translation>
    </message>
    <message>
        <source>With x = {x} and y = {y}, red is {R=}, green is {G=} and blue is {B=}. The pixel becomes {after}.</source>
        <translation>Con x = {x} e y = {y}, el rojo es {R=}, el verde es {G=} y el azul es {B=}. El píxel queda en {after}.</translation>
    </message>
    <message>
        <source>One formula colours every pixel. Space stops the time, and starts it again.</source>
        <translation>Una sola fórmula colorea todos los píxeles. Espacio detiene el tiempo y lo pone en marcha otra vez.</translation>
    </message>
    <message>
        <source>Drag to move the fire. Space turns the smoke on and off.</source>
        <translation>Arrastra para mover el fuego. Espacio pone y quita el humo.</translation>
    </message>
    <message>
        <source>Make each drop fly along a parabola. It leaves the ground at t = 0, is s high halfway through its life, and lands at t = 1. x is already right.</source>
        <translation>Haz que cada gota vuele en parábola. Sale del suelo en t = 0, llega a la altura s a la mitad de su vida y aterriza en t = 1. La x ya está bien.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Bola de fuego</translation>
    </message>
    <message>
        <source>From red to blue</source>
        <translation>Del rojo al azul</translation>
    </message>
    <message>
        <source>a new flame</source>
        <translation>una llama nueva</translation>
    </message>
    <message>
        <source>Make the fire blue</source>
        <translation>Vuelve azul el fuego</translation>
    </message>
    <message>
        <source>R: red; B: blue. Each stays between 0 and 255</source>
        <translation>R: rojo; B: azul. Siempre quedan entre 0 y 255</translation>
    </message>
    <message>
        <source>This flame has lived {t} of its life. The formulas put it at x = {x} and y = {y} from the fire&apos;s base, with radius {r} and the colour R = {R}, G = {G}, B = {B}.{then=}</source>
        <translation>Esta llama ya vivió {t} de su vida. Las fórmulas la ponen en x = {x} e y = {y} desde la base del fuego, con radio {r} y el color R = {R}; G = {G}; B = {B}.{then=}</translation>
    </message>
    <message>
        <source>Then its red loses {b}, and its blue gains as much.</source>
        <translation>Luego su rojo pierde {b}, y su azul gana lo mismo.</translation>
    </message>
    <message>
        <source>Erase: store zero inside a circle</source>
        <translation>Goma: guardar cero dentro de un círculo</translation>
    </message>
    <message>
        <source>Every pixel within {r} of {centre} becomes 0, which is transparent.</source>
        <translation>Cada píxel a {r} o menos de {centre} pasa a ser 0, que es transparente.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
</context>
<context>
    <name>CaptionBar</name>
    <message>
        <source>Set this stop up again</source>
        <translation>Volver a preparar esta parada</translation>
    </message>
    <message>
        <source>Predict!</source>
        <translation>¡Predice!</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The teacher&apos;s notes</source>
        <translation>Notas para el docente</translation>
    </message>
    <message>
        <source>Previous stop</source>
        <translation>Parada anterior</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Parada siguiente</translation>
    </message>
    <message>
        <source>Close the walkthrough</source>
        <translation>Cerrar el recorrido</translation>
    </message>
    <message>
        <source>Call up the tools, the sliders, the outline, a rule or an exercise</source>
        <translation>Mostrar las herramientas, los deslizadores, el esquema, una regla o un ejercicio</translation>
    </message>
</context>
<context>
    <name>ChallengePanel</name>
    <message>
        <source>Change a rule until your canvas matches the target.</source>
        <translation>Cambia una regla hasta que tu lienzo coincida con la meta.</translation>
    </message>
    <message>
        <source>A good project</source>
        <translation>Un buen proyecto</translation>
    </message>
    <message>
        <source>Start the project</source>
        <translation>Empezar el proyecto</translation>
    </message>
    <message>
        <source>All challenges</source>
        <translation>Todos los retos</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>Tick {tick}</source>
        <translation>Tic {tick}</translation>
    </message>
    <message>
        <source>Click to open or shut this function</source>
        <translation>Haz clic para abrir o cerrar esta función</translation>
    </message>
    <message>
        <source>Your rule:</source>
        <translation>Tu regla:</translation>
    </message>
    <message>
        <source>Click a line to see it happen, or press “Step through” to follow them in turn.</source>
        <translation>Haz clic en una línea para verla ocurrir, o presiona «Paso a paso» para seguirlas en orden.</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Show the paragraph that explains this step</source>
        <translation>Mostrar el párrafo que explica este paso</translation>
    </message>
    <message>
        <source>Show the program&apos;s own code</source>
        <translation>Mostrar el código del propio programa</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>El algoritmo</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The language; a region may follow, as in es_MX.</source>
        <translation>El idioma; puede seguirle una región, como en es_MX.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Usage: {usage} [options]</source>
        <translation>Uso: {usage} [opciones]</translation>
    </message>
    <message>
        <source>Other commands, which need no display:</source>
        <translation>Otros comandos, que no necesitan pantalla:</translation>
    </message>
    <message>
        <source>--{name} needs a value</source>
        <translation>--{name} necesita un valor</translation>
    </message>
    <message>
        <source>there is no option --{name}; see --help</source>
        <translation>no existe la opción --{name}; consulta --help</translation>
    </message>
    <message>
        <source>an option lacks its value, or has one too many: {words}</source>
        <translation>a una opción le falta o le sobra un valor: {words}</translation>
    </message>
    <message>
        <source>“{word}” is one argument too many; see --help</source>
        <translation>sobra el argumento “{word}”; consulta --help</translation>
    </message>
    <message>
        <source>{operand} is missing; see --help</source>
        <translation>falta {operand}; consulta --help</translation>
    </message>
    <message>
        <source>a scene of 0 ticks has no steps</source>
        <translation>una escena de 0 tics no tiene pasos</translation>
    </message>
    <message>
        <source>Runs a scene and prints its state as JSON.</source>
        <translation>Ejecuta una escena e imprime su estado en JSON.</translation>
    </message>
    <message>
        <source>Also saves the canvas, without overlays.</source>
        <translation>También guarda el lienzo, sin capas de ayuda.</translation>
    </message>
    <message>
        <source>Runs N ticks, not the scene&apos;s own number.</source>
        <translation>Ejecuta N tics en lugar de los de la escena.</translation>
    </message>
    <message>
        <source>Stops after step K of the last tick, and explains it.</source>
        <translation>Se detiene tras el paso K del último tic y lo explica.</translation>
    </message>
    <message>
        <source>Opens the window, perhaps with a scene, a walkthrough or a picture.</source>
        <translation>Abre la ventana, con una escena, un recorrido o una imagen si se indica.</translation>
    </message>
    <message>
        <source>Starts at that lesson.</source>
        <translation>Empieza en esa lección.</translation>
    </message>
    <message>
        <source>Starts in full screen, for a projector.</source>
        <translation>Empieza en pantalla completa, para un proyector.</translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation>no se pudo escribir el resultado en la salida estándar</translation>
    </message>
    <message>
        <source>--from needs --gif</source>
        <translation>--from necesita --gif</translation>
    </message>
    <message>
        <source>this would replace the scene; choose another name</source>
        <translation>esto reemplazaría la escena; elige otro nombre</translation>
    </message>
    <message>
        <source>two results cannot share one file; choose another name</source>
        <translation>dos resultados no pueden compartir un archivo; elige otro nombre</translation>
    </message>
    <message>
        <source>a scene of 0 ticks has nothing to record</source>
        <translation>una escena de 0 tics no tiene nada que grabar</translation>
    </message>
    <message>
        <source>Only the first {seconds} seconds are recorded. --from chooses others.</source>
        <translation>Solo se graban los primeros {seconds} segundos. Con --from eliges otros.</translation>
    </message>
    <message>
        <source>Also records the run as a looping GIF.</source>
        <translation>También graba la escena como un GIF en bucle.</translation>
    </message>
    <message>
        <source>Starts the GIF at that tick, not at 0.</source>
        <translation>Empieza el GIF en ese tic, y no en el 0.</translation>
    </message>
    <message>
        <source>Enlarges the picture and the GIF N times.</source>
        <translation>Amplía la imagen y el GIF N veces.</translation>
    </message>
    <message>
        <source>Also saves a web page that runs the lesson with the scene&apos;s values, rules and art.</source>
        <translation>También guarda una página web que ejecuta la lección con los valores, las reglas y el dibujo de la escena.</translation>
    </message>
</context>
<context>
    <name>Crater</name>
    <message>
        <source>A shot lands</source>
        <translation>Llega un disparo</translation>
    </message>
    <message>
        <source>Carve: test each cell near the centre</source>
        <translation>Perforar: probar cada celda cerca del centro</translation>
    </message>
    <message>
        <source>If d ≤ R, the cell goes</source>
        <translation>Si d ≤ R, la celda se va</translation>
    </message>
    <message>
        <source>If d &gt; R, the cell stays</source>
        <translation>Si d &gt; R, la celda se queda</translation>
    </message>
    <message>
        <source>If it is already a hole, skip it</source>
        <translation>Si ya es un hueco, saltarla</translation>
    </message>
    <message>
        <source>Tunnel: follow the bullet onwards</source>
        <translation>Túnel: seguir a la bala</translation>
    </message>
    <message>
        <source>If the cell there is solid, carve again</source>
        <translation>Si esa celda es sólida, perforar otra vez</translation>
    </message>
    <message>
        <source>If it is empty, carve nothing</source>
        <translation>Si está vacía, no perforar</translation>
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
        <source>Take the square root of the area before you multiply by k.</source>
        <translation>Saca la raíz cuadrada del área antes de multiplicar por k.</translation>
    </message>
    <message>
        <source>Multiply first, and add b last.</source>
        <translation>Multiplica primero y suma b al final.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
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
        <source>The nearest point of element {n} is {d} away. The splash ends at {S}, so it feels nothing.</source>
        <translation>El punto más cercano del elemento {n} está a {d}. La onda termina en {S}, así que no le afecta.</translation>
    </message>
    <message>
        <source>Damage: add it to the element&apos;s total</source>
        <translation>Daño: sumarlo al total del elemento</translation>
    </message>
    <message>
        <source>Turn a little, step, and darken the cell</source>
        <translation>Girar un poco, avanzar y oscurecer la celda</translation>
    </message>
    <message>
        <source>Pass over holes and other elements</source>
        <translation>Pasar por alto huecos y otros elementos</translation>
    </message>
    <message>
        <source>A large element never detaches</source>
        <translation>Un elemento grande nunca se desprende</translation>
    </message>
    <message>
        <source>A small element may detach</source>
        <translation>Un elemento pequeño puede desprenderse</translation>
    </message>
    <message>
        <source>If its damage reaches its hp, it gives way</source>
        <translation>Si su daño alcanza su hp, cede</translation>
    </message>
    <message>
        <source>If it has lost too many cells, it gives way</source>
        <translation>Si perdió demasiadas celdas, cede</translation>
    </message>
    <message>
        <source>Otherwise it holds</source>
        <translation>Si no, resiste</translation>
    </message>
    <message>
        <source>Detach: turn the element into a sprite</source>
        <translation>Desprender: convertir el elemento en un sprite</translation>
    </message>
    <message>
        <source>Copy each cell, and leave a hole</source>
        <translation>Copiar cada celda y dejar un hueco</translation>
    </message>
    <message>
        <source>Throw it away from the impact</source>
        <translation>Lanzarlo lejos del impacto</translation>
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
        <translation>Balas, redondeando hacia arriba</translation>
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
        <source>If the soot beats the threshold, darken it</source>
        <translation>Si el hollín supera el umbral, oscurecerla</translation>
    </message>
    <message>
        <source>Otherwise it stays clean</source>
        <translation>Si no, queda limpia</translation>
    </message>
    <message>
        <source>Shadow: from each empty cell, look towards the light</source>
        <translation>Sombra: desde cada celda vacía, mirar hacia la luz</translation>
    </message>
    <message>
        <source>If a lip is near enough, shade the wall</source>
        <translation>Si hay una orilla cerca, sombrear la pared</translation>
    </message>
    <message>
        <source>If the dither skips it, show the plain wall</source>
        <translation>Si el tramado la salta, mostrar la pared tal cual</translation>
    </message>
    <message>
        <source>If there is no lip, show the plain wall</source>
        <translation>Si no hay orilla, mostrar la pared tal cual</translation>
    </message>
    <message>
        <source>Draw the page, then what passes over it</source>
        <translation>Dibujar la página y lo que pasa sobre ella</translation>
    </message>
    <message>
        <source>Work out where each piece has fallen to</source>
        <translation>Calcular hasta dónde cayó cada pieza</translation>
    </message>
    <message>
        <source>Embers and the flash glow</source>
        <translation>Brillan las brasas y el destello</translation>
    </message>
    <message>
        <source>Debris, sparks and dust fly past</source>
        <translation>Pasan escombros, chispas y polvo</translation>
    </message>
    <message>
        <source>Bars show the hp that is left</source>
        <translation>Las barras muestran el hp restante</translation>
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
        <translation>Ancho de quemadura</translation>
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
        <translation>Disparo automático</translation>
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
        <source>An element is W×H = {rect} cells, and its area in units is A = {=A}. Its hp is {=hp}, with b = {b} and k = {k}. Find its hp, to one decimal.</source>
        <translation>Un elemento mide W×H = {rect} celdas, y su área en unidades es A = {=A}. Su hp es {=hp}, con b = {b} y k = {k}. Calcula su hp con un decimal.</translation>
    </message>
    <message>
        <source>That is the area in cells. In units it is A = {=A}.</source>
        <translation>Usaste el área en celdas. En unidades es A = {=A}.</translation>
    </message>
    <message>
        <source>Find A = {=A}, take its square root, multiply by k, and add b.</source>
        <translation>Calcula A = {=A}, saca su raíz, multiplica por k y suma b.</translation>
    </message>
    <message>
        <source>A = {A=}, so hp = {hp=}.</source>
        <translation>A = {A=}, así que hp = {hp=}.</translation>
    </message>
    <message>
        <source>A rocket with damage D = {D} and splash radius S = {S} lands at the dot and misses the card. The splash does {=D′}, where d is the distance to the card&apos;s nearest point. Find d and the damage, to one decimal.</source>
        <translation>Un cohete con daño D = {D} y radio de onda S = {S} cae en el punto, sin tocar la tarjeta. La onda causa {=D′}, donde d es la distancia al punto más cercano de la tarjeta. Calcula d y el daño con un decimal.</translation>
    </message>
    <message>
        <source>You left out the {share}: a splash is weaker than a hit.</source>
        <translation>Te faltó el {share}: la onda es más débil que un impacto directo.</translation>
    </message>
    <message>
        <source>d = √({dx}² + {dy}²) = {d}, so the damage is {D′=}.</source>
        <translation>d = √({dx}² + {dy}²) = {d}, así que el daño es {D′=}.</translation>
    </message>
    <message>
        <source>The card has hp {hp}. A bullet that hits does {bullet} damage, and a rocket {rocket}. A bomb that misses by d does {=D′}, with D = {D} and S = {S}. Which attack detaches the card?</source>
        <translation>La tarjeta tiene hp {hp}. Una bala que acierta causa {bullet} de daño, y un cohete, {rocket}. Una bomba que falla por d causa {=D′}, con D = {D} y S = {S}. ¿Qué ataque desprende la tarjeta?</translation>
    </message>
    <message>
        <source>With b = {b}, k = {k} puts the card&apos;s hp above {D} and the navbar&apos;s below it.</source>
        <translation>Con b = {b}, k = {k} deja el hp de la tarjeta por encima de {D} y el del menú por debajo.</translation>
    </message>
    <message>
        <source>The distances are {L=} and {L_2=}, so the centres are {first:1} and {second:1}.</source>
        <translation>Las distancias son {L=} y {L_2=}, así que los centros son {first:1} y {second:1}.</translation>
    </message>
    <message>
        <source>An element&apos;s area</source>
        <translation>El área de un elemento</translation>
    </message>
    <message>
        <source>W, H: its width and height, in cells</source>
        <translation>W, H: su ancho y su alto, en celdas</translation>
    </message>
    <message>
        <source>s: the sum of the waves in that direction</source>
        <translation>s: la suma de las ondulaciones en esa dirección</translation>
    </message>
    <message>
        <source>Is the cell within the edge?</source>
        <translation>¿Está la celda dentro del borde?</translation>
    </message>
    <message>
        <source>dx, dy: from the hole&apos;s centre to the cell&apos;s</source>
        <translation>dx, dy: del centro del hueco al de la celda</translation>
    </message>
    <message>
        <source>{weapon} at {impact}: radius {r}, damage {D}. First it removes cells; then their owners take the damage.</source>
        <translation>{weapon} en {impact}: radio {r}, daño {D}. Primero quita celdas; después, sus dueños reciben el daño.</translation>
    </message>
    <message>
        <source>Three sine waves bend a circle of radius {r}, with irr = {irr}. Each cell around {centre} will be tested against this edge.</source>
        <translation>Tres ondulaciones deforman un círculo de radio {r}, con irr = {irr}. Cada celda alrededor de {centre} se comparará con este borde.</translation>
    </message>
    <message>
        <source>Cell {cell} is already a hole, so there is nothing to take.</source>
        <translation>La celda {cell} ya es un hueco, así que no hay nada que quitar.</translation>
    </message>
    <message>
        <source>Cell {cell} stays: its centre is d = {d=} away, but at θ = {θ} the edge reaches only {R}.</source>
        <translation>La celda {cell} se queda: su centro está a d = {d=}, pero con θ = {θ} el borde solo llega a {R}.</translation>
    </message>
    <message>
        <source>The bullet flies on for {L=} cells past the impact, to {point}.</source>
        <translation>La bala sigue {L=} celdas más allá del impacto, hasta {point}.</translation>
    </message>
    <message>
        <source>Cell {cell} is solid, so the bullet carves a smaller hole there, of radius {r}.</source>
        <translation>La celda {cell} es sólida, así que la bala abre allí un hueco menor, de radio {r}.</translation>
    </message>
    <message>
        <source>There is nothing solid at {cell}, so the bullet makes no hole there.</source>
        <translation>No hay nada sólido en {cell}, así que la bala no abre un hueco allí.</translation>
    </message>
    <message>
        <source>Automatic fire: now and then, a new page</source>
        <translation>Disparo automático: de vez en cuando, una página nueva</translation>
    </message>
    <message>
        <source>After {t} s of automatic fire the page is built again: every cell is solid, and all damage is back to 0.</source>
        <translation>Tras {t} s de disparo automático, la página se reconstruye: todas las celdas son sólidas y el daño vuelve a 0.</translation>
    </message>
    <message>
        <source>The blast is felt up to {S} cells from {impact}. Elements that lost no cell may still take part of its damage of {D}.</source>
        <translation>La explosión se siente hasta {S} celdas de {impact}. Los elementos que no perdieron celdas aún pueden recibir parte de su daño de {D}.</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away, within the splash, so it will take {D′=}.</source>
        <translation>El punto más cercano del elemento {n} está a {d}, dentro de la onda, así que recibirá {D′=}.</translation>
    </message>
    <message>
        <source>Element {n} has area {A}, so its hp is {hp:1}. It takes {blow:1} of damage, once: its total goes from {before:1} to {damage:1}.</source>
        <translation>El elemento {n} tiene área {A}, así que su hp es {hp:1}. Recibe {blow:1} de daño, una sola vez: su total pasa de {before:1} a {damage:1}.</translation>
    </message>
    <message>
        <source>Crack: each time the damage passes a share of the hp</source>
        <translation>Grietas: cada vez que el daño pasa una parte del hp</translation>
    </message>
    <message>
        <source>The damage to element {n} has passed {percent}% of its hp, so {walks} cracks set out from {start}, each {L:1} cells long.</source>
        <translation>El daño del elemento {n} pasó el {percent}% de su hp, así que salen {walks} grietas de {start}, cada una de {L:1} celdas.</translation>
    </message>
    <message>
        <source>Element {n} is too large to detach, however much damage it takes: {test=} is false.</source>
        <translation>El elemento {n} es demasiado grande para desprenderse, por mucho daño que reciba: {test=} es falso.</translation>
    </message>
    <message>
        <source>Element {n} is small enough to detach: {test=}. Has it taken enough?</source>
        <translation>El elemento {n} es lo bastante pequeño para desprenderse: {test=}. ¿Ya recibió suficiente?</translation>
    </message>
    <message>
        <source>Element {n} gives way: its damage of {damage:1} has reached its hp of {hp:1}.</source>
        <translation>El elemento {n} cede: su daño de {damage:1} alcanzó su hp de {hp:1}.</translation>
    </message>
    <message>
        <source>Element {n} still has hp left, but gives way, because it has lost too many cells: {test=}.</source>
        <translation>Al elemento {n} aún le queda hp, pero cede porque perdió demasiadas celdas: {test=}.</translation>
    </message>
    <message>
        <source>Element {n} holds: its damage of {damage:1} is under its hp of {hp:1}, and it has lost only {lost} of {cells} cells.</source>
        <translation>El elemento {n} resiste: su daño de {damage:1} es menor que su hp de {hp:1}, y solo ha perdido {lost} de {cells} celdas.</translation>
    </message>
    <message>
        <source>Element {n} detaches. The cells that it still has move from the grid into a sprite of {rect}.</source>
        <translation>El elemento {n} se desprende. Las celdas que le quedan pasan de la cuadrícula a un sprite de {rect}.</translation>
    </message>
    <message>
        <source>With area {A}, element {n} flies away from the impact at {v:1} cells/s, plus {hop} upwards, and spins at {spin} rad/s.</source>
        <translation>Con área {A}, el elemento {n} se aleja del impacto a {v:1} celdas/s, más {hop} hacia arriba, y gira a {spin} rad/s.</translation>
    </message>
    <message>
        <source>If it is on the rim, char it</source>
        <translation>Si está en la orilla, carbonizarla</translation>
    </message>
    <message>
        <source>Cell {cell} is {d} from the hole, within the rim of {rim}, so it is charred: {before} × {m} gives {after}.</source>
        <translation>La celda {cell} está a {d} del hueco, dentro de la orilla de {rim}, así que se carboniza: {before} × {m} da {after}.</translation>
    </message>
    <message>
        <source>Cell {cell} is {d} from the hole. Its soot {p:3} beats the threshold {bayer:3}, so {before} × {m} gives {after}.</source>
        <translation>La celda {cell} está a {d} del hueco. Su hollín {p:3} supera el umbral {bayer:3}, así que {before} × {m} da {after}.</translation>
    </message>
    <message>
        <source>Cell {cell} is {d} from the hole. Its soot {p:3} does not beat the threshold {bayer:3}, so it keeps its colour.</source>
        <translation>La celda {cell} está a {d} del hueco. Su hollín {p:3} no supera el umbral {bayer:3}, así que conserva su color.</translation>
    </message>
    <message>
        <source>Each empty cell of these {part} looks up and to the left. A solid cell there blocks the light, and the wall darkens × {m}.</source>
        <translation>Cada celda vacía de esta zona de {part} mira arriba a la izquierda. Una celda sólida allí tapa la luz, y la pared se oscurece × {m}.</translation>
    </message>
    <message>
        <source>Nothing solid is {nearest} to {farthest} rows above cell {cell} towards the light, so it shows the plain wall: {wall}.</source>
        <translation>No hay nada sólido de {nearest} a {farthest} filas sobre la celda {cell} hacia la luz, así que muestra la pared tal cual: {wall}.</translation>
    </message>
    <message>
        <source>Cell {cell} has a lip {q} rows up. Its shade {p} beats the threshold {bayer:3}, so the wall&apos;s {wall} × {m} gives {after}.</source>
        <translation>La celda {cell} tiene una orilla {q} filas arriba. Su sombra {p} supera el umbral {bayer:3}, así que la pared {wall} × {m} da {after}.</translation>
    </message>
    <message>
        <source>Cell {cell} has a lip {q} rows up, but its shade {p} does not beat the threshold {bayer:3}. The wall stays {wall}.</source>
        <translation>La celda {cell} tiene una orilla {q} filas arriba, pero su sombra {p} no supera el umbral {bayer:3}. La pared sigue en {wall}.</translation>
    </message>
    <message>
        <source>The grid is copied to the canvas. What flies is drawn on top and changes no cell. Flying pixels: {specks}. Falling pieces: {pieces}.</source>
        <translation>La cuadrícula se copia al lienzo. Lo que vuela se dibuja encima y no cambia ninguna celda. Píxeles en vuelo: {specks}. Piezas que caen: {pieces}.</translation>
    </message>
    <message>
        <source>Its cell is copied from the grid to the canvas.</source>
        <translation>Su celda se copia de la cuadrícula al lienzo.</translation>
    </message>
    <message>
        <source>The flash and the embers are drawn for this frame only. Embers: {embers}.</source>
        <translation>El destello y las brasas se dibujan solo para este fotograma. Brasas: {embers}.</translation>
    </message>
    <message>
        <source>An ember or the flash glows on it, for this frame only.</source>
        <translation>Una brasa o el destello brilla sobre él, solo en este fotograma.</translation>
    </message>
    <message>
        <source>Element {n} came off {t} s ago, at {start}. Its throw and gravity have taken it to y = {y=}.</source>
        <translation>El elemento {n} se desprendió hace {t} s, en {start}. Su impulso y la gravedad lo llevaron a y = {y=}.</translation>
    </message>
    <message>
        <source>Each chip, spark or speck of dust takes one pixel, for this frame only. In the air: {specks}.</source>
        <translation>Cada escombro, chispa o mota de polvo ocupa un píxel, solo en este fotograma. En el aire: {specks}.</translation>
    </message>
    <message>
        <source>A chip, a spark or a speck of dust is crossing it.</source>
        <translation>Lo cruza un escombro, una chispa o una mota de polvo.</translation>
    </message>
    <message>
        <source>Element {n} has a bar, because it has taken {damage:1} of damage. Its hp is {hp:1}.</source>
        <translation>El elemento {n} lleva una barra porque ha recibido {damage:1} de daño. Su hp es {hp:1}.</translation>
    </message>
    <message>
        <source>Twice as wide</source>
        <translation>El doble de ancho</translation>
    </message>
    <message>
        <source>This rule makes a round hole of radius r. Make it twice as wide, whatever r is.</source>
        <translation>Esta regla abre un hueco redondo de radio r. Hazlo el doble de ancho, valga lo que valga r.</translation>
    </message>
    <message>
        <source>R is how far the hole reaches from its centre.</source>
        <translation>R es la distancia del centro del hueco a su borde.</translation>
    </message>
    <message>
        <source>A number in front of a letter multiplies it: 3r is three times r.</source>
        <translation>Un número delante de una letra la multiplica: 3r es tres veces r.</translation>
    </message>
    <message>
        <source>Mend the hit points</source>
        <translation>Arregla los puntos de vida</translation>
    </message>
    <message>
        <source>The rockets should have knocked these elements off, but the rule gives them thousands of hp. One sign is missing.</source>
        <translation>Los cohetes debieron desprender estos elementos, pero la regla les da miles de hp. Falta un signo.</translation>
    </message>
    <message>
        <source>In the plot, the target&apos;s curve flattens as the area grows.</source>
        <translation>En la gráfica, la curva de la meta se aplana al crecer el área.</translation>
    </message>
    <message>
        <source>Four times the area should add only twice as much.</source>
        <translation>Un área cuatro veces mayor debería sumar solo el doble.</translation>
    </message>
    <message>
        <source>The square root does that. Its key is √.</source>
        <translation>Eso hace la raíz cuadrada. Su tecla es √.</translation>
    </message>
    <message>
        <source>Mend gravity</source>
        <translation>Arregla la gravedad</translation>
    </message>
    <message>
        <source>The pieces slide down at one steady speed. They should hop up, slow down, and then fall ever faster.</source>
        <translation>Las piezas bajan siempre a la misma velocidad. Deberían saltar, frenarse y luego caer cada vez más rápido.</translation>
    </message>
    <message>
        <source>The first two parts are right: where it starts, and how it was thrown.</source>
        <translation>Los dos primeros términos están bien: dónde empieza y cómo se lanzó.</translation>
    </message>
    <message>
        <source>In twice the time, gravity pulls a thing four times as far.</source>
        <translation>En el doble de tiempo, la gravedad arrastra un objeto cuatro veces más lejos.</translation>
    </message>
    <message>
        <source>Square the t of gravity&apos;s part.</source>
        <translation>Eleva al cuadrado la t del término de la gravedad.</translation>
    </message>
    <message>
        <source>A flower</source>
        <translation>Una flor</translation>
    </message>
    <message>
        <source>Match the flower. Its tips reach 3r, the notches between them reach r, and one tip points straight to the right.</source>
        <translation>Copia la flor. Sus puntas llegan a 3r, las muescas entre ellas llegan a r, y una punta mira justo a la derecha.</translation>
    </message>
    <message>
        <source>Count the petals. The edge must swing that many times in one turn.</source>
        <translation>Cuenta los pétalos. El borde debe oscilar esas veces en una vuelta.</translation>
    </message>
    <message>
        <source>cos(4θ) swings four times between −1 and 1, and is highest at θ = 0.</source>
        <translation>cos(4θ) oscila cuatro veces entre −1 y 1, y es máximo en θ = 0.</translation>
    </message>
    <message>
        <source>The edge swings round 2r, by r each way: 2r + r·(a wave).</source>
        <translation>El borde oscila alrededor de 2r, con r hacia cada lado: 2r + r·(una onda).</translation>
    </message>
    <message>
        <source>A square hole</source>
        <translation>Un hueco cuadrado</translation>
    </message>
    <message>
        <source>Carve a square. The middle of each side is r from the centre.</source>
        <translation>Abre un cuadrado. El punto medio de cada lado está a r del centro.</translation>
    </message>
    <message>
        <source>Going R in the direction θ takes you R·cos(θ) to the right and R·sin(θ) down.</source>
        <translation>Avanzar R en la dirección θ te lleva R·cos(θ) a la derecha y R·sin(θ) hacia abajo.</translation>
    </message>
    <message>
        <source>On the right side R·cos(θ) is r, so there R = r / cos(θ).</source>
        <translation>En el lado derecho, R·cos(θ) vale r, así que allí R = r / cos(θ).</translation>
    </message>
    <message>
        <source>abs makes that work on the left too. Of the two kinds of side, you meet the nearer: use min.</source>
        <translation>Con abs, eso vale también a la izquierda. Entre un lado vertical y uno horizontal, chocas con el más cercano: usa min.</translation>
    </message>
    <message>
        <source>a weapon of your own</source>
        <translation>tu propia arma</translation>
    </message>
    <message>
        <source>Invent a weapon: the shape of its hole, whom its blast hurts, and how the pieces fly. Try it on a picture of your own, and take it home.</source>
        <translation>Inventa un arma: la forma de su hueco, a quién daña su onda y cómo vuelan las piezas. Pruébala en una imagen tuya y llévatela a casa.</translation>
    </message>
    <message>
        <source>Its hole has a shape that a friend can name.</source>
        <translation>Otra persona reconoce la forma de su hueco.</translation>
    </message>
    <message>
        <source>At least two rules are yours, and one number has a slider.</source>
        <translation>Al menos dos reglas son tuyas, y un número tiene deslizador.</translation>
    </message>
    <message>
        <source>It still works when r, or the damage, changes.</source>
        <translation>Sigue funcionando al cambiar r o el daño.</translation>
    </message>
    <message>
        <source>You can explain one cell of the hole, with its numbers.</source>
        <translation>Puedes explicar una celda del hueco, con sus números.</translation>
    </message>
    <message>
        <source>Your rule gives the edge, with r = {r} and irr = {irr}. Each cell around {centre} will be tested against it.</source>
        <translation>Tu regla da el borde, con r = {r} e irr = {irr}. Cada celda alrededor de {centre} se comparará con él.</translation>
    </message>
    <message>
        <source>The blast at {impact} has D = {D} and S = {S}. Your rule says how much each element takes that lost no cell.</source>
        <translation>La explosión en {impact} tiene D = {D} y S = {S}. Tu regla dice cuánto recibe cada elemento que no perdió celdas.</translation>
    </message>
    <message>
        <source>If its share is over 0, it takes it</source>
        <translation>Si su parte es mayor que 0, la recibe</translation>
    </message>
    <message>
        <source>Otherwise it feels nothing</source>
        <translation>Si no, no siente nada</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away. Your rule gives {D′=}, so it feels nothing.</source>
        <translation>El punto más cercano del elemento {n} está a {d}. Tu regla da {D′=}, así que no siente nada.</translation>
    </message>
    <message>
        <source>Element {n} came off {t} s ago, at {start}. Your rule has taken it to y = {y=}.</source>
        <translation>El elemento {n} se desprendió hace {t} s, en {start}. Tu regla lo llevó a y = {y=}.</translation>
    </message>
    <message>
        <source>the weapon&apos;s radius, in cells</source>
        <translation>el radio del arma, en celdas</translation>
    </message>
    <message>
        <source>the roughness</source>
        <translation>la aspereza</translation>
    </message>
    <message>
        <source>the sum of the waves in this direction</source>
        <translation>la suma de las ondulaciones en esta dirección</translation>
    </message>
    <message>
        <source>the direction, from −π to π; 0 is right, π/2 is down</source>
        <translation>la dirección, de −π a π; 0 es a la derecha y π/2, abajo</translation>
    </message>
    <message>
        <source>how far the hole reaches that way, from 0 to 3r</source>
        <translation>hasta dónde llega el hueco hacia allá, de 0 a 3r</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Engrane</translation>
    </message>
    <message>
        <source>the base hp</source>
        <translation>el hp base</translation>
    </message>
    <message>
        <source>the hardness; an image has its own</source>
        <translation>la dureza; una imagen tiene la suya</translation>
    </message>
    <message>
        <source>the element&apos;s area</source>
        <translation>el área del elemento</translation>
    </message>
    <message>
        <source>the damage that it can take, at least 0</source>
        <translation>el daño que aguanta, como mínimo 0</translation>
    </message>
    <message>
        <source>All glass</source>
        <translation>Todo de vidrio</translation>
    </message>
    <message>
        <source>Tough dwarfs</source>
        <translation>Enanos duros</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Jefes</translation>
    </message>
    <message>
        <source>the weapon&apos;s damage</source>
        <translation>el daño del arma</translation>
    </message>
    <message>
        <source>how far the element is from the impact</source>
        <translation>la distancia del elemento al impacto</translation>
    </message>
    <message>
        <source>the splash radius</source>
        <translation>el radio de la onda</translation>
    </message>
    <message>
        <source>the damage that it takes, at least 0</source>
        <translation>el daño que recibe, como mínimo 0</translation>
    </message>
    <message>
        <source>Square law</source>
        <translation>Al cuadrado</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Terremoto</translation>
    </message>
    <message>
        <source>Shock ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>the height at which the piece came off; down is more</source>
        <translation>la y en que se desprendió la pieza; crece hacia abajo</translation>
    </message>
    <message>
        <source>how fast it was thrown downwards</source>
        <translation>su velocidad inicial hacia abajo</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>la gravedad</translation>
    </message>
    <message>
        <source>the seconds since it came off</source>
        <translation>los segundos desde que se desprendió</translation>
    </message>
    <message>
        <source>its height now</source>
        <translation>su y en este momento</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Pluma</translation>
    </message>
    <message>
        <source>Click the page to fire. Keys: 1 bullet, 2 rocket, 3 bomb, 0 a new page.</source>
        <translation>Haz clic en la página para disparar. Teclas: 1 bala, 2 cohete, 3 bomba, 0 página nueva.</translation>
    </message>
    <message>
        <source>On the page: hp − the damage so far</source>
        <translation>En la página: hp − el daño acumulado</translation>
    </message>
    <message>
        <source>The rocket</source>
        <translation>El cohete</translation>
    </message>
    <message>
        <source>Cell {cell} goes: its centre is d = {d=} away, and at θ = {θ} the edge is farther out, at {R}. Element {n} ({kind}) loses a cell.</source>
        <translation>La celda {cell} se va: su centro está a d = {d=} y, con θ = {θ}, el borde llega más lejos, a {R}. El elemento {n} ({kind}) pierde una celda.</translation>
    </message>
    <message>
        <source>The crack turns to θ = {θ} and steps onto cell {cell} of element {n} ({kind}): {before} × {m} gives {after}.</source>
        <translation>La grieta gira a θ = {θ} y pisa la celda {cell} del elemento {n} ({kind}): {before} × {m} da {after}.</translation>
    </message>
    <message>
        <source>The crack steps onto {cell}, which is not a solid cell of element {n} ({kind}), so it leaves no mark.</source>
        <translation>La grieta pisa {cell}, que no es una celda sólida del elemento {n} ({kind}), así que no deja marca.</translation>
    </message>
    <message>
        <source>Cell {cell} leaves with element {n} ({kind}): its colour {colour} goes into the sprite, and the wall shows in its place.</source>
        <translation>La celda {cell} se va con el elemento {n} ({kind}): su color {colour} pasa al sprite y en su lugar se ve la pared.</translation>
    </message>
    <message>
        <source>Cell {cell} is {d} from the hole, which is more than {w}, so it is not burnt.</source>
        <translation>La celda {cell} está a {d} del hueco, que es más de {w}, así que no se quema.</translation>
    </message>
    <message>
        <source>Element {n} ({kind}) is falling past, and covers it for this frame.</source>
        <translation>El elemento {n} ({kind}) pasa cayendo y lo tapa en este fotograma.</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>A bullet of radius r = {r_b} lands at the dot. For each cell that it flies, it moves by {heading}. It carves again {=L} cells past the impact, with e = {e}: first for j = {j}, then for j = {j_2}. Mark both centres.</source>
        <translation>Una bala de radio r = {r_b} cae en el punto. Por cada celda que vuela, se mueve {heading}. Vuelve a perforar a {=L} celdas del impacto, con e = {e}: primero con j = {j} y luego con j = {j_2}. Marca los dos centros.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>This computer has no browser or editor set up to open this. Start one yourself, and open:

{address}</source>
        <translation>Este equipo no tiene configurado un navegador o editor para abrirlo. Inicia uno y abre:

{address}</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar la dirección</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>EarlierWork</name>
    <message>
        <source>Earlier work</source>
        <translation>Trabajos anteriores</translation>
    </message>
    <message>
        <source>What has been made in this lesson, the newest first. Opening one loses none of the others.</source>
        <translation>Lo que se ha hecho en esta lección, empezando por lo más reciente. Al abrir uno no se pierde ninguno de los demás.</translation>
    </message>
</context>
<context>
    <name>ExercisePanel</name>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Kind of exercise</source>
        <translation>Tipo de ejercicio</translation>
    </message>
    <message>
        <source>Set number, result sheet and more</source>
        <translation>Número de tanda, hoja de resultados y más</translation>
    </message>
    <message>
        <source>Figure of the question</source>
        <translation>Figura de la pregunta</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Sets the canvas up for this goal</source>
        <translation>Prepara el lienzo para este reto</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Steps through this very case on the canvas. The answer then counts as “with help”.</source>
        <translation>Recorre este mismo caso en el lienzo. Después, la respuesta cuenta como “con ayuda”.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Set number…</source>
        <translation>Número de tanda…</translation>
    </message>
    <message>
        <source>Save a result sheet…</source>
        <translation>Guardar hoja de resultados…</translation>
    </message>
    <message>
        <source>Save worksheets…</source>
        <translation>Guardar hojas de trabajo…</translation>
    </message>
    <message>
        <source>Clear progress…</source>
        <translation>Borrar el progreso…</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>la carpeta no existe</translation>
    </message>
    <message>
        <source>there is no room left on the disk</source>
        <translation>no queda espacio en el disco</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>el archivo o su carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>it cannot be written ({cause})</source>
        <translation>no se puede escribir ({cause})</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {limit} MiB</source>
        <translation>el archivo supera el límite de {limit} MiB</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>it cannot be read ({cause})</source>
        <translation>no se puede leer ({cause})</translation>
    </message>
    <message>
        <source>the picture is damaged, or in a format that cannot be read</source>
        <translation>la imagen está dañada o tiene un formato que no se puede leer</translation>
    </message>
    <message>
        <source>a picture of {width}×{height} is past the limit of {limit} megapixels</source>
        <translation>una imagen de {width}×{height} supera el límite de {limit} megapíxeles</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>no hay memoria suficiente para esto</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Guardar la escena</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>A file of kept work could not be read: {cause}. It is now {file}</source>
        <translation>No se pudo leer un trabajo guardado: {cause}. El archivo está ahora en {file}</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>a GIF can be {most} pixels wide or high at most</source>
        <translation>un GIF puede medir como máximo {most} píxeles de ancho o de alto</translation>
    </message>
    <message>
        <source>the GIF would be over {most} MB; record less, or at a smaller scale</source>
        <translation>el GIF pasaría de {most} MB; graba menos tiempo o a menor escala</translation>
    </message>
    <message>
        <source>Save the last seconds as a GIF</source>
        <translation>Guardar los últimos segundos como GIF</translation>
    </message>
    <message>
        <source>Save the lesson as a web page</source>
        <translation>Guardar la lección como página web</translation>
    </message>
    <message>
        <source>Saved: {name}</source>
        <translation>Se guardó {name}</translation>
    </message>
    <message>
        <source>The browser does not let this page store anything, or has no room left.</source>
        <translation>El navegador no deja que esta página guarde datos, o ya no tiene espacio.</translation>
    </message>
    <message>
        <source>This scene is too large for a link. Save it, and send the file.</source>
        <translation>Esta escena es demasiado grande para un enlace. Guárdala y envía el archivo.</translation>
    </message>
    <message>
        <source>This link is damaged or cut short. Ask for it again.</source>
        <translation>Este enlace está dañado o incompleto. Pídelo otra vez.</translation>
    </message>
    <message>
        <source>The link is copied. Paste it into a chat.</source>
        <translation>Se copió el enlace. Pégalo en un chat.</translation>
    </message>
    <message>
        <source>A double click now opens .pixelaula files with this program. If you move the program, choose this again.</source>
        <translation>Ahora los archivos .pixelaula se abren con este programa al hacer doble clic. Si mueves el programa, vuelve a elegir esta opción.</translation>
    </message>
    <message>
        <source>Windows does not let this user choose the program for a kind of file.</source>
        <translation>Windows no deja que este usuario elija el programa para un tipo de archivo.</translation>
    </message>
    <message>
        <source>Scenes, walkthroughs and art</source>
        <translation>Escenas, recorridos y dibujos</translation>
    </message>
</context>
<context>
    <name>FormulaCard</name>
    <message>
        <source>Cover the result</source>
        <translation>Tapar el resultado</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Type your own rule in place of this formula</source>
        <translation>Escribe tu propia regla en lugar de esta fórmula</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>Fewer formulas</source>
        <translation>Menos fórmulas</translation>
    </message>
    <message>
        <source>All formulas</source>
        <translation>Más fórmulas</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Put {label} back to {value}</source>
        <translation>Devolver {label} a {value}</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>if</source>
        <translation>si</translation>
    </message>
    <message>
        <source>Preparing the race…</source>
        <translation>Preparando la carrera…</translation>
    </message>
    <message>
        <source>not</source>
        <translation>no</translation>
    </message>
    <message>
        <source>This holds only for the built-in rule, which you have replaced.</source>
        <translation>Esto solo vale para la regla original, que ya cambiaste.</translation>
    </message>
    <message>
        <source>your rule</source>
        <translation>tu regla</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>The next control</source>
        <translation>El control siguiente</translation>
    </message>
    <message>
        <source>The next lesson</source>
        <translation>La lección siguiente</translation>
    </message>
    <message>
        <source>On the canvas: steer, or move the cursor (faster with Shift). While stepping: back and forward.</source>
        <translation>En el lienzo: dirigir, o mover el cursor (más rápido con Mayús). Paso a paso: atrás y adelante.</translation>
    </message>
    <message>
        <source>On the canvas: fire, or click at the cursor</source>
        <translation>En el lienzo: disparar, o hacer clic donde está el cursor</translation>
    </message>
    <message>
        <source>On the canvas: zoom in, zoom out, fit. The wheel zooms too, and the right button pans.</source>
        <translation>En el lienzo: acercar, alejar, ajustar. La rueda también acerca y el botón derecho desplaza.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Teaching with Pixelaula</source>
        <translation>Enseñar con Pixelaula</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Pixelaula {version} teaches how 2D games draw and move.

Its articles and translations were written by a language model, and have not yet been reviewed by native speakers.

It uses Qt {qt}, Highway, giflib and the DejaVu fonts. “Licences” has their notices, and says where their source is.</source>
        <translation>Pixelaula {version} enseña cómo dibujan y se mueven los juegos 2D.

Sus artículos y traducciones los escribió un modelo de lenguaje, y aún no los han revisado hablantes nativos.

Usa Qt {qt}, Highway, giflib y las fuentes DejaVu. En «Licencias» están sus avisos y dónde encontrar su código fuente.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Course plan</source>
        <translation>Plan del curso</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>this would replace the assignment or a hand-in; choose another name</source>
        <translation>esto reemplazaría la tarea o una entrega; elige otro nombre</translation>
    </message>
    <message>
        <source>Students: {count}</source>
        <translation>Estudiantes: {count}</translation>
    </message>
    <message>
        <source>The table of marks, for a spreadsheet.</source>
        <translation>La tabla de calificaciones, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Stop {number} needs its question, as its caption.</source>
        <translation>A la parada {number} le falta la pregunta. Escríbela como su texto.</translation>
    </message>
    <message>
        <source>Stop {number} needs at least two choices.</source>
        <translation>La parada {number} necesita al menos dos opciones.</translation>
    </message>
    <message>
        <source>Stop {number} needs its right answer.</source>
        <translation>A la parada {number} le falta la respuesta correcta.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>This is the students&apos; copy, which has no answers. Use the teacher&apos;s own file.</source>
        <translation>Esta es la copia para estudiantes, que no tiene las respuestas. Usa el archivo del docente.</translation>
    </message>
    <message>
        <source>None of its stops asks a question.</source>
        <translation>Ninguna de sus paradas hace una pregunta.</translation>
    </message>
    <message>
        <source>The picture is the target. Write the rule, starting from:</source>
        <translation>La imagen es la meta. Escribe la regla, a partir de:</translation>
    </message>
    <message>
        <source>Points: {points}</source>
        <translation>Puntos: {points}</translation>
    </message>
    <message>
        <source>this is not a hand-in</source>
        <translation>esto no es una entrega</translation>
    </message>
    <message>
        <source>this is the assignment itself, with nobody&apos;s answers</source>
        <translation>esta es la tarea misma, sin las respuestas de nadie</translation>
    </message>
    <message>
        <source>{name} answers another assignment: “{other}”</source>
        <translation>{name} responde a otra tarea: «{other}»</translation>
    </message>
    <message>
        <source>{name} handed in more than once; {other} is marked, as the latest</source>
        <translation>{name} entregó más de una vez; se califica {other}, que es la más reciente</translation>
    </message>
    <message>
        <source>{name} has the same group and number as {other}, and so the same questions</source>
        <translation>{name} tiene el mismo grupo y número que {other}, y por eso las mismas preguntas</translation>
    </message>
    <message>
        <source>Missed most ({count} of {all}): {question}</source>
        <translation>La más fallada ({count} de {all}): {question}</translation>
    </message>
    <message>
        <source>Commonest mistake ({count} of {all}): {question} → “{slip}”</source>
        <translation>El error más común ({count} de {all}): {question} → «{slip}»</translation>
    </message>
    <message>
        <source>Waiting for your points, marked “?”: {count}</source>
        <translation>Falta poner los puntos, donde hay «?»: {count}</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>N.º de lista</translation>
    </message>
    <message>
        <source>the student has no name</source>
        <translation>falta el nombre del estudiante</translation>
    </message>
    <message>
        <source>“{name}” must be up to 40 plain letters, digits and dashes</source>
        <translation>«{name}» debe tener hasta 40 letras sin acento, cifras y guiones</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>two tasks have the key “{key}”</source>
        <translation>dos preguntas tienen la clave «{key}»</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sin responder.</translation>
    </message>
    <message>
        <source>✗ Wrong.</source>
        <translation>✗ Incorrecto.</translation>
    </message>
    <message>
        <source>In the key: {answer}</source>
        <translation>Solución: {answer}</translation>
    </message>
    <message>
        <source>Points, from 0 to {most}:</source>
        <translation>Puntos, de 0 a {most}:</translation>
    </message>
    <message>
        <source>There are no hand-ins in that folder.</source>
        <translation>No hay entregas en esa carpeta.</translation>
    </message>
    <message>
        <source>These answer “{title}”, which was not given from this computer. Open your own file of it, and mark again.</source>
        <translation>Estas entregas son de «{title}», que no se asignó desde esta computadora. Abre tu archivo de esa tarea y vuelve a calificar.</translation>
    </message>
    <message>
        <source>{title} (for students)</source>
        <translation>{title} (para estudiantes)</translation>
    </message>
    <message>
        <source>Save the students&apos; copy</source>
        <translation>Guardar la copia para estudiantes</translation>
    </message>
    <message>
        <source>Send this file to your students. It holds no answers:

{file}

Put the files that they hand in into one folder, and choose Class ▸ Mark homework.</source>
        <translation>Envía este archivo a tus estudiantes. No contiene las respuestas:

{file}

Junta en una carpeta los archivos que te entreguen y elige Clase ▸ Calificar la tarea.</translation>
    </message>
    <message>
        <source>The folder with the hand-ins</source>
        <translation>La carpeta con las entregas</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Calificando…</translation>
    </message>
    <message>
        <source>First open the teacher&apos;s file of “{title}” on this computer. Then open this one again.</source>
        <translation>Primero abre en esta computadora el archivo de «{title}» que te dio tu docente. Luego vuelve a abrir este.</translation>
    </message>
    <message>
        <source>This is the hand-in of {student} for “{title}”.</source>
        <translation>Esta es la entrega de {student} para «{title}».</translation>
    </message>
    <message>
        <source>Mark its folder</source>
        <translation>Calificar su carpeta</translation>
    </message>
    <message>
        <source>Go on answering</source>
        <translation>Seguir respondiendo</translation>
    </message>
    <message>
        <source>Open your teacher&apos;s file to begin</source>
        <translation>Abre el archivo de tu docente para empezar</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Send this file to your teacher:

{file}</source>
        <translation>Envía este archivo a tu docente:

{file}</translation>
    </message>
    <message>
        <source>Answered: {done} of {all}. You can stop, and go on later.</source>
        <translation>Respondidas: {done} de {all}. Puedes parar y seguir después.</translation>
    </message>
    <message>
        <source>Work on your own scene, in the Make tab. Then come back and attach it.</source>
        <translation>Trabaja en tu escena, en la pestaña Crear. Luego vuelve aquí y adjúntala.</translation>
    </message>
    <message>
        <source>Your scene is attached. If you change it, attach it again.</source>
        <translation>Tu escena está adjunta. Si la cambias, vuelve a adjuntarla.</translation>
    </message>
    <message>
        <source>The table is copied. Paste it into a spreadsheet.</source>
        <translation>Se copió la tabla. Pégala en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Guardar las calificaciones</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Someone new…</source>
        <translation>Alguien nuevo…</translation>
    </message>
    <message>
        <source>Asks nothing</source>
        <translation>Sin pregunta</translation>
    </message>
    <message>
        <source>Asks an exercise</source>
        <translation>Pregunta: un ejercicio</translation>
    </message>
    <message>
        <source>Asks a challenge</source>
        <translation>Pregunta: un reto</translation>
    </message>
    <message>
        <source>Asks for a choice</source>
        <translation>Pregunta: opción múltiple</translation>
    </message>
    <message>
        <source>Asks for a number</source>
        <translation>Pregunta: un número</translation>
    </message>
    <message>
        <source>Asks for a few words</source>
        <translation>Pregunta: respuesta breve</translation>
    </message>
    <message>
        <source>Asks for a project scene</source>
        <translation>Pregunta: escena del proyecto</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>¿Cuál es la correcta?</translation>
    </message>
    <message>
        <source>Figure of the question</source>
        <translation>Figura de la pregunta</translation>
    </message>
    <message>
        <source>Right: {right} of {all}</source>
        <translation>Aciertos: {right} de {all}</translation>
    </message>
    <message>
        <source>That was the last question. Check your answers, and hand in.</source>
        <translation>Esa fue la última pregunta. Revisa tus respuestas y entrega.</translation>
    </message>
    <message>
        <source>Marks the hand-ins in a folder and its subfolders. ASSIGNMENT is the teacher&apos;s file, or a lesson&apos;s id for its ready one.</source>
        <translation>Califica las entregas de una carpeta y de sus subcarpetas. ASSIGNMENT es el archivo del docente, o el id de una lección para usar su tarea lista.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>this file is damaged, so ask for it again</source>
        <translation>este archivo está dañado; pide que lo envíen otra vez</translation>
    </message>
    <message>
        <source>You have left {count} of the {all} questions unanswered. Hand in all the same?</source>
        <translation>Dejaste sin responder {count} de las {all} preguntas. ¿Entregar de todos modos?</translation>
    </message>
    <message>
        <source>Files that need a look: {count}</source>
        <translation>Archivos por revisar: {count}</translation>
    </message>
</context>
<context>
    <name>HomeworkPanel</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Attach my scene</source>
        <translation>Adjuntar mi escena</translation>
    </message>
    <message>
        <source>Show the question on the canvas</source>
        <translation>Ver la pregunta en el lienzo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>“{name}” is missing</source>
        <translation>falta “{name}”</translation>
    </message>
    <message>
        <source>“{name}” is {value}, but must be {expected}</source>
        <translation>“{name}” vale {value}, pero debe ser {expected}</translation>
    </message>
    <message>
        <source>this is not valid JSON in UTF-8 (see line {line})</source>
        <translation>no es JSON válido en UTF-8 (revisa la línea {line})</translation>
    </message>
    <message>
        <source>the file must hold a JSON object, not a list</source>
        <translation>el archivo debe contener un objeto JSON, no una lista</translation>
    </message>
    <message>
        <source>a number from {low:4} to {high:4}</source>
        <translation>un número de {low:4} a {high:4}</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>un número entero de {low} a {high}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>one of: {list}</source>
        <translation>uno de estos: {list}</translation>
    </message>
    <message>
        <source>a JSON object</source>
        <translation>un objeto JSON</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: the name of your own language, as its speakers write it.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>there is no language “{code}”; choose one of: {list}</source>
        <translation>no existe el idioma “{code}”; elige uno de estos: {list}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>the lesson “{lesson}” has no parameter “{name}”</source>
        <translation>la lección “{lesson}” no tiene el parámetro “{name}”</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>“{name}” must be a list of {count} numbers</source>
        <translation>“{name}” debe ser una lista de {count} números</translation>
    </message>
    <message>
        <source>the lesson “{lesson}” has no event “{name}”</source>
        <translation>la lección “{lesson}” no tiene el evento “{name}”</translation>
    </message>
    <message>
        <source>the event “{event}” has no field “{name}”</source>
        <translation>el evento “{event}” no tiene el campo “{name}”</translation>
    </message>
    <message>
        <source>the lesson “{lesson}” takes no picture</source>
        <translation>la lección “{lesson}” no admite imágenes</translation>
    </message>
    <message>
        <source>Hand the finished buffer to the screen</source>
        <translation>Entregar el búfer terminado a la pantalla</translation>
    </message>
    <message>
        <source>Tick {tick} is finished: all {w}×{h} pixels go to the screen in one hand-over.</source>
        <translation>Terminó el tic {tick}: los {w}×{h} píxeles pasan a la pantalla en una sola entrega.</translation>
    </message>
    <message>
        <source>the lesson “{lesson}” has no rule “{name}”; its rules are {known}</source>
        <translation>la lección «{lesson}» no tiene la regla «{name}»; sus reglas son {known}</translation>
    </message>
    <message>
        <source>rule “{rule}”, line {line}, column {column}: {mistake}</source>
        <translation>regla «{rule}», línea {line}, columna {column}: {mistake}</translation>
    </message>
    <message>
        <source>Passed: {count} × “{kind}”</source>
        <translation>Saltados: {count} × «{kind}»</translation>
    </message>
    <message>
        <source>Passed: {count} steps, mostly “{kind}”</source>
        <translation>Saltados: {count} pasos, sobre todo «{kind}»</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Article</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Fórmulas</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Follow this lesson stop by stop</source>
        <translation>Sigue esta lección parada por parada</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save the &amp;picture…</source>
        <translation>Guardar la &amp;imagen…</translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>&amp;Copiar la imagen</translation>
    </message>
    <message>
        <source>Open your &amp;art…</source>
        <translation>Abrir &amp;tu dibujo…</translation>
    </message>
    <message>
        <source>Paste your art</source>
        <translation>Pegar tu dibujo</translation>
    </message>
    <message>
        <source>Check-up…</source>
        <translation>Revisión…</translation>
    </message>
    <message>
        <source>Edit the elements…</source>
        <translation>Editar los elementos…</translation>
    </message>
    <message>
        <source>&amp;Export the sprite sheet…</source>
        <translation>&amp;Exportar la hoja de sprites…</translation>
    </message>
    <message>
        <source>Use the built-in art</source>
        <translation>Usar el dibujo incluido</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Start the &amp;walkthrough</source>
        <translation>Empezar el &amp;recorrido</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Parada siguiente</translation>
    </message>
    <message>
        <source>Previous stop</source>
        <translation>Parada anterior</translation>
    </message>
    <message>
        <source>Blank the screen while presenting</source>
        <translation>Oscurecer la pantalla al presentar</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>Cover or reveal the results</source>
        <translation>Tapar o destapar los resultados</translation>
    </message>
    <message>
        <source>&amp;New walkthrough</source>
        <translation>&amp;Nuevo recorrido</translation>
    </message>
    <message>
        <source>&amp;Edit this walkthrough</source>
        <translation>&amp;Editar este recorrido</translation>
    </message>
    <message>
        <source>Edit a copy of the article…</source>
        <translation>Editar una copia del artículo…</translation>
    </message>
    <message>
        <source>Article as a handout (PDF)…</source>
        <translation>Artículo para imprimir (PDF)…</translation>
    </message>
    <message>
        <source>Worksheets (PDF)…</source>
        <translation>Hojas de trabajo (PDF)…</translation>
    </message>
    <message>
        <source>&amp;Article beside the canvas</source>
        <translation>&amp;Artículo junto al lienzo</translation>
    </message>
    <message>
        <source>&amp;Find in the article</source>
        <translation>&amp;Buscar en el artículo</translation>
    </message>
    <message>
        <source>Go to the canvas</source>
        <translation>Ir al lienzo</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;About Pixelaula</source>
        <translation>&amp;Acerca de Pixelaula</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>E&amp;dición</translation>
    </message>
    <message>
        <source>&amp;Begin afresh</source>
        <translation>Empezar de cer&amp;o</translation>
    </message>
    <message>
        <source>Earlier &amp;work…</source>
        <translation>T&amp;rabajos anteriores…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Save a &amp;GIF…</source>
        <translation>Guardar un GI&amp;F…</translation>
    </message>
    <message>
        <source>&amp;Take it home…</source>
        <translation>Llevar a ca&amp;sa…</translation>
    </message>
    <message>
        <source>The tools</source>
        <translation>Las herramientas</translation>
    </message>
    <message>
        <source>All the sliders</source>
        <translation>Todos los deslizadores</translation>
    </message>
    <message>
        <source>The outline</source>
        <translation>El esquema</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Una regla</translation>
    </message>
    <message>
        <source>An exercise</source>
        <translation>Un ejercicio</translation>
    </message>
    <message>
        <source>Spotlight on the pointer</source>
        <translation>Foco en el puntero</translation>
    </message>
    <message>
        <source>&amp;Teaching with Pixelaula</source>
        <translation>&amp;Enseñar con Pixelaula</translation>
    </message>
    <message>
        <source>Copy a &amp;link to this scene</source>
        <translation>Copiar un en&amp;lace a esta escena</translation>
    </message>
    <message>
        <source>Open .pixelaula files with a &amp;double click</source>
        <translation>Abrir los archivos .pixelaula con &amp;doble clic</translation>
    </message>
    <message>
        <source>◂ Back to the marks</source>
        <translation>◂ Volver a las calificaciones</translation>
    </message>
    <message>
        <source>Who is working?</source>
        <translation>¿Quién está trabajando?</translation>
    </message>
    <message>
        <source>&amp;My homework</source>
        <translation>&amp;Mis tareas</translation>
    </message>
    <message>
        <source>Lesson plan…</source>
        <translation>Plan de clase…</translation>
    </message>
    <message>
        <source>Who is wor&amp;king…</source>
        <translation>&amp;Quién está trabajando…</translation>
    </message>
    <message>
        <source>&amp;Give homework…</source>
        <translation>&amp;Asignar la tarea…</translation>
    </message>
    <message>
        <source>&amp;Mark homework…</source>
        <translation>&amp;Calificar la tarea…</translation>
    </message>
    <message>
        <source>See or edit the lesson&apos;s homework</source>
        <translation>Ver o editar la tarea de la lección</translation>
    </message>
    <message>
        <source>Homework on paper (PDF)…</source>
        <translation>La tarea en papel (PDF)…</translation>
    </message>
    <message>
        <source>A &amp;course of 14 periods</source>
        <translation>Un &amp;curso de 14 clases</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Dibujar…</translation>
    </message>
</context>
<context>
    <name>MakePanel</name>
    <message>
        <source>Your rules</source>
        <translation>Tus reglas</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Take it home…</source>
        <translation>Llevar a casa…</translation>
    </message>
    <message>
        <source>Save a web page that runs with your values, rules and art</source>
        <translation>Guarda una página web que funciona con tus valores, tus reglas y tu dibujo</translation>
    </message>
    <message>
        <source>Save a GIF…</source>
        <translation>Guardar un GIF…</translation>
    </message>
    <message>
        <source>Save the last seconds as a moving picture</source>
        <translation>Guarda los últimos segundos como imagen animada</translation>
    </message>
</context>
<context>
    <name>MarksDialog</name>
    <message>
        <source>Marks</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Click a cell to see the answer. ✓ right · ✗ wrong · ? waits for your points · – not answered</source>
        <translation>Haz clic en una celda para ver la respuesta. ✓ correcta · ✗ incorrecta · ? falta calificar · – sin responder</translation>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation>Archivos por revisar</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copiar la tabla</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>The box is empty. Type a number, such as 12 or 0.5.</source>
        <translation>La casilla está vacía. Escribe un número, como 12 o 0.5.</translation>
    </message>
    <message>
        <source>“{typed}” is still a calculation. Type its result.</source>
        <translation>«{typed}» todavía es una operación. Escribe el resultado.</translation>
    </message>
    <message>
        <source>“{typed}” is not one number. Type digits, such as 12 or 0.5.</source>
        <translation>«{typed}» no se entiende como un solo número. Escríbelo con cifras, como 12 o 0.5.</translation>
    </message>
    <message>
        <source>“{typed}” has a point, a comma or a space out of place.</source>
        <translation>«{typed}» tiene un punto, una coma o un espacio fuera de lugar.</translation>
    </message>
    <message>
        <source>“{typed}” divides by zero.</source>
        <translation>«{typed}» divide entre cero.</translation>
    </message>
    <message>
        <source>It goes from {low:4} to {high:4}.</source>
        <translation>Solo puede ir de {low:4} a {high:4}.</translation>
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
<context>
    <name>Paper</name>
    <message>
        <source>Answer key: {lesson}</source>
        <translation>Clave de respuestas: {lesson}</translation>
    </message>
    <message>
        <source>The class predicts.</source>
        <translation>La clase predice.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Min.</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>En la pantalla</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Usual mistake</source>
        <translation>Error frecuente</translation>
    </message>
    <message>
        <source>F5 presents. Page Down and Page Up, or a clicker, move between stops; B blanks the screen. Exercises or worksheets fill the rest of the period.</source>
        <translation>F5 inicia la presentación. Av Pág y Re Pág, o un control de presentaciones, cambian de parada; B oscurece la pantalla. Los ejercicios o las hojas de trabajo completan la clase.</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>Plan de clase</translation>
    </message>
    <message>
        <source>Lesson plan · Stops: {stops} · Minutes: {minutes}</source>
        <translation>Plan de clase · Paradas: {stops} · Minutos: {minutes}</translation>
    </message>
    <message>
        <source>Solved unaided</source>
        <translation>Resuelto sin ayuda</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Tanda</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Results: {student}</source>
        <translation>Resultados: {student}</translation>
    </message>
    <message>
        <source>Set {set} · Variant {variant}</source>
        <translation>Tanda {set} · Variante {variant}</translation>
    </message>
    <message>
        <source>{file}: the answer key would replace the worksheets; choose another name</source>
        <translation>{file}: la clave de respuestas reemplazaría las hojas de trabajo; elige otro nombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Worksheets: {lesson}</source>
        <translation>Hojas de trabajo: {lesson}</translation>
    </message>
    <message>
        <source>Writes exercises for a class, and their answers.</source>
        <translation>Crea ejercicios para una clase, con sus respuestas.</translation>
    </message>
    <message>
        <source>Also writes the answer key.</source>
        <translation>También crea la clave de respuestas.</translation>
    </message>
    <message>
        <source>The set number. The same number gives the same questions.</source>
        <translation>El número de tanda. El mismo número da las mismas preguntas.</translation>
    </message>
    <message>
        <source>The size of the paper; the region&apos;s if left out.</source>
        <translation>El tamaño del papel; si se omite, el de la región.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>F4 (folio)</source>
        <translation>F4 (oficio)</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resuelto con ayuda</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The worksheets, one for each variant.</source>
        <translation>Las hojas de trabajo, una por variante.</translation>
    </message>
    <message>
        <source>How many different ones; 4 if left out.</source>
        <translation>Cuántas variantes; 4 si se omite.</translation>
    </message>
    <message>
        <source>Variant {variant}</source>
        <translation>Variante {variant}</translation>
    </message>
    <message>
        <source>A PDF is ready to print. An ODT can be edited in Word or LibreOffice.</source>
        <translation>Un PDF está listo para imprimir. Un ODT se puede editar en Word o LibreOffice.</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Editable (ODT)</source>
        <translation>Editable (ODT)</translation>
    </message>
</context>
<context>
    <name>Pixel</name>
    <message>
        <source>Click a pixel to see why it has its colour.</source>
        <translation>Haz clic en un píxel para ver por qué tiene ese color.</translation>
    </message>
    <message>
        <source>Finding the pixel&apos;s history…</source>
        <translation>Buscando la historia del píxel…</translation>
    </message>
    <message>
        <source>Tick {tick}. {sentence}</source>
        <translation>Tic {tick}. {sentence}</translation>
    </message>
    <message>
        <source>The last {shown} of its {all} steps. Click one to go there.</source>
        <translation>Los últimos {shown} de sus {all} pasos. Haz clic en uno para ir allí.</translation>
    </message>
    <message>
        <source>Each test and each write, in order. Click one to go there.</source>
        <translation>Cada prueba y cada escritura, en orden. Haz clic en una para ir allí.</translation>
    </message>
    <message>
        <source>No step has touched this pixel.</source>
        <translation>Ningún paso ha tocado este píxel.</translation>
    </message>
    <message>
        <source>The pixel becomes {after}.</source>
        <translation>El píxel queda en {after}.</translation>
    </message>
    <message>
        <source>The pixel goes from {before} to {after}.</source>
        <translation>El píxel pasa de {before} a {after}.</translation>
    </message>
</context>
<context>
    <name>PixelPanel</name>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>R, G, B, A</source>
        <translation>R, G, B, A</translation>
    </message>
    <message>
        <source>As one number</source>
        <translation>Un solo número</translation>
    </message>
    <message>
        <source>The pixel&apos;s history</source>
        <translation>La historia del píxel</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Choose an answer first.</source>
        <translation>Primero elige una respuesta.</translation>
    </message>
    <message>
        <source>Paint your answer on the figure first.</source>
        <translation>Primero pinta tu respuesta en la figura.</translation>
    </message>
    <message>
        <source>Place every point on the figure first.</source>
        <translation>Primero coloca todos los puntos en la figura.</translation>
    </message>
    <message>
        <source>Type a number in every box, such as 12 or 0.5.</source>
        <translation>Escribe un número en cada casilla, como 12 o 0.5.</translation>
    </message>
    <message>
        <source>The progress file was damaged, so a new one was started. The old one is kept as {file}</source>
        <translation>El archivo de progreso estaba dañado y se empezó uno nuevo. El anterior se conserva como {file}</translation>
    </message>
    <message>
        <source>Progress is not being saved, because a newer version of Pixelaula wrote {file}</source>
        <translation>El progreso no se está guardando, porque una versión más nueva de Pixelaula escribió {file}</translation>
    </message>
    <message>
        <source>Save a result sheet before you close the window, because progress cannot be written to {file}</source>
        <translation>Guarda una hoja de resultados antes de cerrar la ventana, porque no se puede escribir el progreso en {file}</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>El procedimiento</translation>
    </message>
    <message>
        <source>✓ Right, with help</source>
        <translation>✓ Correcto, con ayuda</translation>
    </message>
    <message>
        <source>✓ Right!</source>
        <translation>✓ ¡Correcto!</translation>
    </message>
    <message>
        <source>✗ Not yet</source>
        <translation>✗ Todavía no</translation>
    </message>
    <message>
        <source>Set {set} · Question {number}</source>
        <translation>Tanda {set} · Pregunta {number}</translation>
    </message>
    <message>
        <source>Unaided: {unaided} · With help: {aided}</source>
        <translation>Sin ayuda: {unaided} · Con ayuda: {aided}</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Número de tanda</translation>
    </message>
    <message>
        <source>Everyone with the same number gets the same questions.</source>
        <translation>Quienes usen el mismo número reciben las mismas preguntas.</translation>
    </message>
    <message>
        <source>Result sheet</source>
        <translation>Hoja de resultados</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Tu nombre:</translation>
    </message>
    <message>
        <source>{name}-key.pdf</source>
        <translation>{name}-respuestas.pdf</translation>
    </message>
    <message>
        <source>The answer key goes in {file}, which already exists. Replace it?</source>
        <translation>La clave de respuestas va en {file}, que ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Worksheets:
{sheets}

Answer key:
{key}</source>
        <translation>Hojas de trabajo:
{sheets}

Clave de respuestas:
{key}</translation>
    </message>
    <message>
        <source>worksheets-{lesson}-{set}.pdf</source>
        <translation>hojas-{lesson}-{set}.pdf</translation>
    </message>
    <message>
        <source>Save worksheets</source>
        <translation>Guardar hojas de trabajo</translation>
    </message>
    <message>
        <source>Making the worksheets…</source>
        <translation>Creando las hojas de trabajo…</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>Or:</source>
        <translation>O bien:</translation>
    </message>
    <message>
        <source>Press Start, change the sliders, and then press Check.</source>
        <translation>Presiona Empezar, mueve los deslizadores y luego presiona Revisar.</translation>
    </message>
    <message>
        <source>{box}: the size is right, but the sign is not. Should it be positive or negative?</source>
        <translation>{box}: el número está bien, pero el signo no. ¿Debe ser positivo o negativo?</translation>
    </message>
    <message>
        <source>The right answer is drawn in green.</source>
        <translation>La respuesta correcta está en verde.</translation>
    </message>
    <message>
        <source>Click the figure to paint or erase, or use the arrows and Space.</source>
        <translation>Haz clic en la figura para pintar o borrar, o usa las flechas y Espacio.</translation>
    </message>
    <message>
        <source>Click or drag on the figure, or use the arrows and Space.
Placed: {placed} of {wanted} · {at}</source>
        <translation>Haz clic o arrastra en la figura, o usa las flechas y Espacio.
Colocados: {placed} de {wanted} · {at}</translation>
    </message>
    <message>
        <source>Clear your results in every lesson? This cannot be undone. To let another student work, use File ▸ Who is working instead.</source>
        <translation>¿Borrar tus resultados de todas las lecciones? No se puede deshacer. Para que trabaje otra persona, usa mejor Archivo ▸ Quién está trabajando.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>File Folder</source>
        <comment>Match Windows Explorer</comment>
        <translation>Carpeta de archivos</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <comment>All other platforms</comment>
        <translation>Acceso directo</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Disminuir</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Aumentar</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Ir atrás</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Ir adelante</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Elegir</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Mostrar </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos; está protegido contra escritura.
¿Quieres borrarlo de todos modos?</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>¿Seguro que quieres borrar &apos;%1&apos;?</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Lista de lugares y marcadores</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nombre del archivo:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Cambiar el nombre</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nueva carpeta</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>&amp;Nueva carpeta</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Crear una carpeta</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Crear una carpeta</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Carpeta superior</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Ir a la carpeta superior</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Buscar en:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Tipo de archivo:</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Mostrar archivos &amp;ocultos</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
No se encontró la carpeta.
Revisa su nombre.</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
No se encontró el archivo.
Revisa su nombre.</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Barra lateral</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Vista de lista</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Vista detallada</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Cambiar a la vista de lista</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Cambiar a la vista detallada</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>No se pudo borrar la carpeta.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 ya existe.
¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Lugares recientes</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>Tipo</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
        <source>Unknown error</source>
        <translation>Error desconocido</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Demasiados archivos abiertos</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Show Details...</source>
        <translation>Mostrar detalles…</translation>
    </message>
    <message>
        <source>Hide Details...</source>
        <translation>Ocultar detalles…</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Top</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Desplazar hasta aquí</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Una página arriba</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Una página abajo</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Una página a la izquierda</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Una página a la derecha</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Borde izquierdo</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Borde derecho</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
</context>
<context>
    <name>QTabBar</name>
    <message>
        <source>Scroll Left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Scroll Right</source>
        <translation>A la derecha</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Copiar el &amp;enlace</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>{time} ms</source>
        <translation>{time} ms</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>el más rápido</translation>
    </message>
    <message>
        <source>{ratio:1}× as long</source>
        <translation>{ratio:1}× más lento</translation>
    </message>
</context>
<context>
    <name>RaceDialog</name>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Which way draws a frame fastest?</source>
        <translation>¿Qué método dibuja más rápido un fotograma?</translation>
    </message>
    <message>
        <source>Each draws the same frames, again and again, on this computer. A bar is the median time for one frame, so shorter is better.</source>
        <translation>Todos dibujan los mismos fotogramas, una y otra vez, en esta computadora. Cada barra es la mediana del tiempo por fotograma: cuanto más corta, mejor.</translation>
    </message>
    <message>
        <source>Times for one frame</source>
        <translation>Tiempos por fotograma</translation>
    </message>
    <message>
        <source>Progress of the race</source>
        <translation>Avance de la carrera</translation>
    </message>
    <message>
        <source>At 60 frames a second, each has under 17 ms.</source>
        <translation>A 60 por segundo, cada uno tiene menos de 17 ms.</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Otra carrera</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Raster</name>
    <message>
        <source>Draw a disc: test each pixel of its square</source>
        <translation>Dibujar un disco: probar cada píxel de su cuadrado</translation>
    </message>
    <message>
        <source>Draw a dither disc: test each pixel of its square</source>
        <translation>Dibujar un disco tramado: probar cada píxel de su cuadrado</translation>
    </message>
    <message>
        <source>If the density beats the threshold, keep it</source>
        <translation>Si la densidad supera el umbral, conservarlo</translation>
    </message>
    <message>
        <source>If the density is too low, leave it</source>
        <translation>Si la densidad es muy baja, dejarlo</translation>
    </message>
    <message>
        <source>Opaque: store the colour</source>
        <translation>Opaco: guardar el color</translation>
    </message>
    <message>
        <source>Over: mix with what is there</source>
        <translation>Superposición: mezclar con lo que ya hay</translation>
    </message>
    <message>
        <source>Additive: add the light</source>
        <translation>Aditivo: sumar la luz</translation>
    </message>
    <message>
        <source>It lies {d} from the centre of a smooth disc of radius {r}, and so gets a share of {share:3} of the brush&apos;s alpha.</source>
        <translation>Está a {d} del centro de un disco suave de radio {r}, y por eso le toca {share:3} del alfa del pincel.</translation>
    </message>
    <message>
        <source>A disc of radius {r} and alpha {a} starts at {centre}. Each pixel of the square around it will be tested.</source>
        <translation>Empieza un disco de radio {r} y alfa {a} en {centre}. Se probará cada píxel del cuadrado que lo rodea.</translation>
    </message>
    <message>
        <source>Pixel {cell} is inside the disc at {centre}: {inside=} holds, as {left} is not more than {right:4}.</source>
        <translation>El píxel {cell} está dentro del disco con centro en {centre}: se cumple {inside=}, porque {left} no supera {right:4}.</translation>
    </message>
    <message>
        <source>Pixel {cell} is outside the disc at {centre}: {inside=} fails, as {left} is more than {right:4}.</source>
        <translation>El píxel {cell} está fuera del disco con centro en {centre}: no se cumple {inside=}, porque {left} supera {right:4}.</translation>
    </message>
    <message>
        <source>A dither disc of radius {r} and alpha {a} starts at {centre}. The farther out, the fewer pixels it keeps.</source>
        <translation>Empieza un disco tramado de radio {r} y alfa {a} en {centre}. Cuanto más lejos del centro, menos píxeles conserva.</translation>
    </message>
    <message>
        <source>Pixel {cell} is kept: its density {D=} beats the Bayer threshold {bayer:3}.</source>
        <translation>El píxel {cell} se conserva: su densidad {D=} supera el umbral de Bayer {bayer:3}.</translation>
    </message>
    <message>
        <source>Pixel {cell} is left alone: its density {D=} does not beat the Bayer threshold {bayer:3}.</source>
        <translation>El píxel {cell} no se toca: su densidad {D=} no supera el umbral de Bayer {bayer:3}.</translation>
    </message>
    <message>
        <source>The colour is opaque, so pixel {cell} simply becomes {after}.</source>
        <translation>El color es opaco, así que el píxel {cell} pasa a ser {after}.</translation>
    </message>
    <message>
        <source>Your shape, with r = {r} and alpha {a}, starts at {centre}. Your rule will test each pixel of the square around it.</source>
        <translation>Tu figura, con r = {r} y alfa {a}, empieza en {centre}. Tu regla probará cada píxel del cuadrado que la rodea.</translation>
    </message>
    <message>
        <source>If it passes the test, it is inside</source>
        <translation>Si pasa la prueba, está dentro</translation>
    </message>
    <message>
        <source>Pixel {cell} is inside the shape at {centre}: with dx = {dx} and dy = {dy}, your test {inside=} holds.</source>
        <translation>El píxel {cell} está dentro de la figura de {centre}: con dx = {dx} y dy = {dy}, tu prueba {inside=} se cumple.</translation>
    </message>
    <message>
        <source>If it fails the test, leave it</source>
        <translation>Si no pasa la prueba, dejarlo</translation>
    </message>
    <message>
        <source>Pixel {cell} is outside the shape at {centre}: with dx = {dx} and dy = {dy}, your test {inside=} fails.</source>
        <translation>El píxel {cell} está fuera de la figura de {centre}: con dx = {dx} y dy = {dy}, tu prueba {inside=} no se cumple.</translation>
    </message>
    <message>
        <source>Your rule takes pixel {cell} from {before} to {after}. Before rounding, red is {red=}, green {green=}, blue {blue=} and alpha {alpha=}.{why=}</source>
        <translation>Tu regla lleva el píxel {cell} de {before} a {after}. Antes de redondear, el rojo es {red=}; el verde, {green=}; el azul, {blue=}; y el alfa, {alpha=}.{why=}</translation>
    </message>
    <message>
        <source>Over: pixel {cell} goes from {before} to {after}. Before rounding, red is {red=}, green {green=}, blue {blue=} and alpha {alpha=}.{why=}</source>
        <translation>Superposición: el píxel {cell} pasa de {before} a {after}. Antes de redondear, el rojo es {red=}; el verde, {green=}; el azul, {blue=}; y el alfa, {alpha=}.{why=}</translation>
    </message>
    <message>
        <source>Additive: pixel {cell} goes from {before} to {after}. Before rounding, red is {red=}, green {green=}, blue {blue=} and alpha {alpha=}.{why=}</source>
        <translation>Aditivo: el píxel {cell} pasa de {before} a {after}. Antes de redondear, el rojo es {red=}; el verde, {green=}; el azul, {blue=}; y el alfa, {alpha=}.{why=}</translation>
    </message>
</context>
<context>
    <name>RuleEditor</name>
    <message>
        <source>Your rule</source>
        <translation>Tu regla</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrarla</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>The canvas is not running this rule now.</source>
        <translation>Ahora el lienzo no usa esta regla.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The commas of {name} can be read in more than one way: put ; between its arguments.</source>
        <translation>Las comas de {name} se pueden leer de varias formas: separa sus argumentos con ; (punto y coma).</translation>
    </message>
    <message>
        <source>The line stops too soon: add a number or a name.</source>
        <translation>La línea quedó a medias: agrega un número o un nombre.</translation>
    </message>
    <message>
        <source>A number or a name is missing before “{sign}”.</source>
        <translation>Falta un número o un nombre antes de «{sign}».</translation>
    </message>
    <message>
        <source>This number is too large: use a smaller one.</source>
        <translation>Este número es demasiado grande: usa uno menor.</translation>
    </message>
    <message>
        <source>There are more than {most} brackets within each other: give some of them a line of their own.</source>
        <translation>Hay más de {most} paréntesis uno dentro de otro: pasa algunos a una línea aparte.</translation>
    </message>
    <message>
        <source>This bracket is never closed: add a ).</source>
        <translation>Este paréntesis no se cierra: agrega un ).</translation>
    </message>
    <message>
        <source>“{name}” is not known here: use an input, or set it on a line above.</source>
        <translation>Aquí no se conoce «{name}»: usa una entrada, o dale valor en una línea anterior.</translation>
    </message>
    <message>
        <source>“{name}” is not known here: did you mean {nearest}?</source>
        <translation>Aquí no se conoce «{name}»: ¿quisiste decir {nearest}?</translation>
    </message>
    <message>
        <source>{name} needs brackets: write {usage}.</source>
        <translation>{name} necesita paréntesis: escribe {usage}.</translation>
    </message>
    <message>
        <source>{name} has the wrong number of arguments: write {usage}.</source>
        <translation>{name} no lleva esa cantidad de argumentos: escribe {usage}.</translation>
    </message>
    <message>
        <source>A sign is missing before this: add one, such as + or *.</source>
        <translation>Falta un signo antes de esto: agrega uno, como + o *.</translation>
    </message>
    <message>
        <source>This bracket was never opened: remove it, or add a (.</source>
        <translation>Este paréntesis no se abrió: quítalo o agrega un (.</translation>
    </message>
    <message>
        <source>Only one name can stand before =. To compare, write ==.</source>
        <translation>Antes de = solo puede ir un nombre. Para comparar, escribe ==.</translation>
    </message>
    <message>
        <source>Only a function has several arguments: remove this sign.</source>
        <translation>Solo una función lleva varios argumentos: quita este signo.</translation>
    </message>
    <message>
        <source>This line is too tangled: give some of it a line of its own.</source>
        <translation>Esta línea es demasiado enredada: pasa una parte a otra línea.</translation>
    </message>
    <message>
        <source>A wave between −1 and 1, which starts at 0.</source>
        <translation>Una onda entre −1 y 1, que empieza en 0.</translation>
    </message>
    <message>
        <source>The same wave, starting at 1.</source>
        <translation>La misma onda, pero empieza en 1.</translation>
    </message>
    <message>
        <source>b if the test a is true, and otherwise c.</source>
        <translation>b si la condición a se cumple; si no, c.</translation>
    </message>
    <message>
        <source>a without its minus sign.</source>
        <translation>a sin su signo menos.</translation>
    </message>
    <message>
        <source>The smallest of two or more numbers.</source>
        <translation>El menor de dos o más números.</translation>
    </message>
    <message>
        <source>The largest of two or more numbers.</source>
        <translation>El mayor de dos o más números.</translation>
    </message>
    <message>
        <source>a, rounded down.</source>
        <translation>a, redondeado hacia abajo.</translation>
    </message>
    <message>
        <source>a, rounded up.</source>
        <translation>a, redondeado hacia arriba.</translation>
    </message>
    <message>
        <source>The nearest whole number. Halves go up.</source>
        <translation>El entero más cercano. Las mitades suben.</translation>
    </message>
    <message>
        <source>a, but no less than b and no more than c.</source>
        <translation>a, pero no menor que b ni mayor que c.</translation>
    </message>
    <message>
        <source>From a to b, as t goes from 0 to 1.</source>
        <translation>De a hasta b, mientras t va de 0 a 1.</translation>
    </message>
    <message>
        <source>The distance from the origin to that point.</source>
        <translation>La distancia del origen a ese punto.</translation>
    </message>
    <message>
        <source>The square root of a.</source>
        <translation>La raíz cuadrada de a.</translation>
    </message>
    <message>
        <source>Random hills between 0 and 1, about one unit wide.</source>
        <translation>Colinas al azar entre 0 y 1, de una unidad de ancho.</translation>
    </message>
    <message>
        <source>That pixel&apos;s dither threshold, between 0 and 1.</source>
        <translation>El umbral de tramado de ese píxel, entre 0 y 1.</translation>
    </message>
    <message>
        <source>The angle towards that point. Its y comes first.</source>
        <translation>El ángulo hacia ese punto. Su y va primero.</translation>
    </message>
    <message>
        <source>The sine divided by the cosine.</source>
        <translation>El seno dividido entre el coseno.</translation>
    </message>
    <message>
        <source>The angle whose cosine is a.</source>
        <translation>El ángulo cuyo coseno es a.</translation>
    </message>
    <message>
        <source>In tick {tick} the rule needed more than {budget} million operations, so the rest counted as 0. Shorten it, or draw less.</source>
        <translation>En el tic {tick}, la regla necesitó más de {budget} millones de operaciones, así que el resto contó como 0. Acórtala o dibuja menos.</translation>
    </message>
    <message>
        <source>{name} on line {line} was not a number, as after dividing by 0, so it counted as 0. First seen in tick {tick}{values}.</source>
        <translation>{name}, en la línea {line}, no dio un número, como al dividir entre 0, así que contó como 0. Pasó por primera vez en el tic {tick}{values}.</translation>
    </message>
    <message>
        <source>To choose, write if(test; yes; no).</source>
        <translation>Para elegir, escribe si(condición; sí; no).</translation>
    </message>
    <message>
        <source>The sign “{sign}” means nothing in a rule: remove it.</source>
        <translation>El signo «{sign}» no significa nada en una regla: quítalo.</translation>
    </message>
    <message>
        <source>{name} is an input, so it cannot be set: choose another name.</source>
        <translation>{name} es una entrada, así que no se le puede dar valor: elige otro nombre.</translation>
    </message>
    <message>
        <source>{name} is already set above: choose another name.</source>
        <translation>{name} ya tiene valor más arriba: elige otro nombre.</translation>
    </message>
    <message>
        <source>{name} already has a meaning: choose another name.</source>
        <translation>{name} ya tiene un significado: elige otro nombre.</translation>
    </message>
    <message>
        <source>This line has no name: start it with one, as in {name} = …</source>
        <translation>Esta línea no tiene nombre: empiézala con uno, como en {name} = …</translation>
    </message>
    <message>
        <source>A rule can have {most} characters at most: shorten it.</source>
        <translation>Una regla admite {most} caracteres como máximo: acórtala.</translation>
    </message>
    <message>
        <source>The rule never sets {name}: add a line {name} = …</source>
        <translation>La regla no le da valor a {name}: agrega una línea {name} = …</translation>
    </message>
    <message>
        <source>Your rule gives {output} = {given}, which is not what the target has.</source>
        <translation>Tu regla da {output} = {given}, y no es lo que tiene la meta.</translation>
    </message>
    <message>
        <source>With {inputs}, the target has {output} = {wanted}, and your rule gives {given}.</source>
        <translation>Con {inputs}, la meta tiene {output} = {wanted}, y tu regla da {given}.</translation>
    </message>
    <message>
        <source>Your rule: {title}</source>
        <translation>Tu regla: {title}</translation>
    </message>
    <message>
        <source>You can use</source>
        <translation>Puedes usar</translation>
    </message>
    <message>
        <source>You can use (with example values)</source>
        <translation>Puedes usar (con valores de ejemplo)</translation>
    </message>
    <message>
        <source>You must set</source>
        <translation>Debes dar valor a</translation>
    </message>
    <message>
        <source>Angles are in degrees here.</source>
        <translation>Aquí los ángulos van en grados.</translation>
    </message>
    <message>
        <source>Angles are in radians. 90° is π/2.</source>
        <translation>Los ángulos van en radianes. 90° es π/2.</translation>
    </message>
    <message>
        <source>Project: {title}</source>
        <translation>Proyecto: {title}</translation>
    </message>
    <message>
        <source>Hint {number} of {count}</source>
        <translation>Pista {number} de {count}</translation>
    </message>
    <message>
        <source>Solved: your rule does what the target does.</source>
        <translation>Resuelto: tu regla hace lo mismo que la meta.</translation>
    </message>
    <message>
        <source>Not yet: it matches in {percent}% of the tests.</source>
        <translation>Aún no: coincide en el {percent}% de las pruebas.</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Restore the built-in rule</source>
        <translation>Restablecer la regla original</translation>
    </message>
    <message>
        <source>Your rule</source>
        <translation>Tu regla</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Built-in rule</source>
        <translation>Regla original</translation>
    </message>
    <message>
        <source>Pixels that differ: {count}</source>
        <translation>Píxeles distintos: {count}</translation>
    </message>
    <message>
        <source>This program is yours. Open this file in Notepad, change a number, save it, and reload the page.</source>
        <translation>Este programa es tuyo. Abre este archivo en el Bloc de notas, cambia un número, guárdalo y vuelve a cargar la página.</translation>
    </message>
    <message>
        <source>To multiply, write * or ·.</source>
        <translation>Para multiplicar, escribe * o ·.</translation>
    </message>
    <message>
        <source>To divide, write /.</source>
        <translation>Para dividir, escribe /.</translation>
    </message>
    <message>
        <source>For a number without its sign, write abs(…).</source>
        <translation>Para el valor absoluto, escribe abs(…).</translation>
    </message>
    <message>
        <source>A rule has only round brackets: write ( and ).</source>
        <translation>En una regla solo hay paréntesis: escribe ( y ).</translation>
    </message>
    <message>
        <source>Until then, the canvas runs the last text that worked.</source>
        <translation>Mientras tanto, el lienzo usa el último texto correcto.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>the file has version {version}, but this Pixelaula reads only up to version {known}; install a newer one</source>
        <translation>el archivo tiene la versión {version}, pero este Pixelaula solo lee hasta la versión {known}; instala uno más nuevo</translation>
    </message>
    <message>
        <source>event {number}</source>
        <translation>evento {number}</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Start an empty atlas</source>
        <translation>Preparar un atlas vacío</translation>
    </message>
    <message>
        <source>Place the frame in the atlas</source>
        <translation>Colocar el fotograma en el atlas</translation>
    </message>
    <message>
        <source>Get the atlas ready to save</source>
        <translation>Preparar el atlas para guardarlo</translation>
    </message>
    <message>
        <source>Keep to the colour budget</source>
        <translation>Respetar el límite de colores</translation>
    </message>
    <message>
        <source>The {B} most needed colours are kept, and each pixel takes the nearest of them.</source>
        <translation>Se conservan los {B} colores más necesarios, y cada píxel toma el más parecido.</translation>
    </message>
    <message>
        <source>Cut it out of a white background</source>
        <translation>Recortarlo de un fondo blanco</translation>
    </message>
    <message>
        <source>Bleed the colours outwards</source>
        <translation>Extender los colores hacia afuera</translation>
    </message>
    <message>
        <source>Each transparent pixel takes the colour of the nearest solid one and keeps alpha 0, so a filter finds no strange colour.</source>
        <translation>Cada píxel transparente toma el color del píxel sólido más cercano y conserva alfa 0, así el filtro no encuentra colores extraños.</translation>
    </message>
    <message>
        <source>Save it as a JPEG and read it back</source>
        <translation>Guardarlo como JPEG y volver a leerlo</translation>
    </message>
    <message>
        <source>Count the colours</source>
        <translation>Contar los colores</translation>
    </message>
    <message>
        <source>The width of one row of frames</source>
        <translation>El ancho de una fila de fotogramas</translation>
    </message>
    <message>
        <source>Where frame i starts in that row</source>
        <translation>Dónde empieza el fotograma i en la fila</translation>
    </message>
    <message>
        <source>Which frame shows now</source>
        <translation>Qué fotograma se ve ahora</translation>
    </message>
    <message>
        <source>The position one tick later</source>
        <translation>La posición un tic después</translation>
    </message>
    <message>
        <source>The law of cosines bends a limb</source>
        <translation>La ley de cosenos dobla la articulación</translation>
    </message>
    <message>
        <source>Is the cell solid?</source>
        <translation>¿La celda es sólida?</translation>
    </message>
    <message>
        <source>Are all pixels the same size?</source>
        <translation>¿Todos los píxeles miden lo mismo?</translation>
    </message>
    <message>
        <source>The width with extrusion</source>
        <translation>El ancho con extrusión</translation>
    </message>
    <message>
        <source>Red, halfway from outline to transparent</source>
        <translation>El rojo entre contorno y transparente</translation>
    </message>
    <message>
        <source>Do the colours fit the budget?</source>
        <translation>¿Los colores caben en el límite?</translation>
    </message>
    <message>
        <source>PNG or JPEG</source>
        <translation>PNG o JPEG</translation>
    </message>
    <message>
        <source>Pose the stick figure</source>
        <translation>Poner en pose la figura de palitos</translation>
    </message>
    <message>
        <source>Find a knee by the law of cosines</source>
        <translation>Hallar una rodilla con la ley de cosenos</translation>
    </message>
    <message>
        <source>Find an elbow the same way</source>
        <translation>Hallar un codo de la misma forma</translation>
    </message>
    <message>
        <source>Draw one part, with soft edges</source>
        <translation>Dibujar una parte, con bordes suaves</translation>
    </message>
    <message>
        <source>Covered enough: solid</source>
        <translation>Cobertura suficiente: sólida</translation>
    </message>
    <message>
        <source>Covered too little: empty</source>
        <translation>Poca cobertura: vacía</translation>
    </message>
    <message>
        <source>Add highlight and shade</source>
        <translation>Agregar brillo y sombra</translation>
    </message>
    <message>
        <source>The light is the same in every frame. Each solid cell looks at the cell above it and the cell below it.</source>
        <translation>La luz es la misma en todos los fotogramas. Cada celda sólida mira la celda de arriba y la de abajo.</translation>
    </message>
    <message>
        <source>Nothing above: highlight</source>
        <translation>Nada arriba: brillo</translation>
    </message>
    <message>
        <source>Nothing below: shade</source>
        <translation>Nada abajo: sombra</translation>
    </message>
    <message>
        <source>Solid above and below: no change</source>
        <translation>Sólido arriba y abajo: no cambia</translation>
    </message>
    <message>
        <source>Add the outline</source>
        <translation>Agregar el contorno</translation>
    </message>
    <message>
        <source>Each empty cell looks at its four neighbours: left, right, above and below. Corners do not count.</source>
        <translation>Cada celda vacía mira a sus cuatro vecinas: izquierda, derecha, arriba y abajo. Las diagonales no cuentan.</translation>
    </message>
    <message>
        <source>Beside a solid cell: outline</source>
        <translation>Junto a una celda sólida: contorno</translation>
    </message>
    <message>
        <source>No solid neighbour: transparent</source>
        <translation>Sin vecinas sólidas: transparente</translation>
    </message>
    <message>
        <source>A figure walks above its atlas of {w}×{h} pixels. It shows frame {i}, of 0 to {last}.</source>
        <translation>Una figura camina sobre su atlas de {w}×{h} píxeles. Se ve el fotograma {i}, de 0 a {last}.</translation>
    </message>
    <message>
        <source>The palette</source>
        <translation>La paleta</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Loupe</source>
        <translation>Lupa</translation>
    </message>
    <message>
        <source>The scenery</source>
        <translation>El paisaje</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>Hoja de sprites</translation>
    </message>
    <message>
        <source>Click or ← → to turn. Space jumps. Click a frame, or press ↓, to hold it.</source>
        <translation>Clic o ← → para girar. Espacio: saltar. Clic en un fotograma, o ↓, para fijarlo.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>Frame table</source>
        <translation>Tabla de fotogramas</translation>
    </message>
    <message>
        <source>CSS rule</source>
        <translation>Regla CSS</translation>
    </message>
    <message>
        <source>JPEG: {jpeg} bytes. PNG: {png} bytes.</source>
        <translation>JPEG: {jpeg} bytes. PNG: {png} bytes.</translation>
    </message>
    <message>
        <source>Shown at 1/{n} of its size</source>
        <translation>Se muestra a 1/{n} de su tamaño</translation>
    </message>
    <message>
        <source>Tag: {name} (↓ for the next)</source>
        <translation>Etiqueta: {name} (↓ para la siguiente)</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>todos los fotogramas</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>Extrusión</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Zancada</translation>
    </message>
    <message>
        <source>Foot lift</source>
        <translation>Altura del pie</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Pivot shift x</source>
        <translation>Mover pivote en x</translation>
    </message>
    <message>
        <source>Pivot shift y</source>
        <translation>Mover pivote en y</translation>
    </message>
    <message>
        <source>Wandering pivot</source>
        <translation>Pivote inestable</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>Bordes suaves</translation>
    </message>
    <message>
        <source>Colour budget</source>
        <translation>Límite de colores</translation>
    </message>
    <message>
        <source>JPEG quality</source>
        <translation>Calidad JPEG</translation>
    </message>
    <message>
        <source>Highlight and shade</source>
        <translation>Brillo y sombra</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Do not round the position</source>
        <translation>No redondear la posición</translation>
    </message>
    <message>
        <source>Linear filter</source>
        <translation>Filtro lineal</translation>
    </message>
    <message>
        <source>Fill frames to the edge</source>
        <translation>Llenar hasta el borde</translation>
    </message>
    <message>
        <source>White matte</source>
        <translation>Mate blanco</translation>
    </message>
    <message>
        <source>Alpha bleed</source>
        <translation>Sangrado alfa</translation>
    </message>
    <message>
        <source>Premultiplied alpha</source>
        <translation>Alfa premultiplicado</translation>
    </message>
    <message>
        <source>Keep to the budget</source>
        <translation>Respetar el límite</translation>
    </message>
    <message>
        <source>Save as JPEG</source>
        <translation>Guardar como JPEG</translation>
    </message>
    <message>
        <source>With steps()</source>
        <translation>Con steps()</translation>
    </message>
    <message>
        <source>Padding forgotten</source>
        <translation>Olvida el relleno</translation>
    </message>
    <message>
        <source>Without steps()</source>
        <translation>Sin steps()</translation>
    </message>
    <message>
        <source>Move on, and choose the frame</source>
        <translation>Avanzar y elegir el fotograma</translation>
    </message>
    <message>
        <source>Or follow each frame&apos;s own duration</source>
        <translation>O seguir la duración de cada fotograma</translation>
    </message>
    <message>
        <source>Or keep the frame that was picked</source>
        <translation>O mantener el fotograma elegido</translation>
    </message>
    <message>
        <source>Frame {i} was picked in the atlas, so the clock is ignored until the walk goes on.</source>
        <translation>Se eligió el fotograma {i} en el atlas, así que el reloj no cuenta hasta que siga la caminata.</translation>
    </message>
    <message>
        <source>Subtract the pivot, and copy the frame</source>
        <translation>Restar el pivote y copiar el fotograma</translation>
    </message>
    <message>
        <source>Opaque: copy the colour</source>
        <translation>Opaco: copiar el color</translation>
    </message>
    <message>
        <source>Partly transparent: mix</source>
        <translation>Semitransparente: mezclar</translation>
    </message>
    <message>
        <source>Transparent: leave the background</source>
        <translation>Transparente: dejar el fondo</translation>
    </message>
    <message>
        <source>An atlas has one row of {F} frames, each {FR}×{FR} pixels. A padding of {P} px runs round the edge, and once between each pair of frames. How large is the atlas?</source>
        <translation>Un atlas tiene una fila de {F} fotogramas de {FR}×{FR} píxeles cada uno. Un relleno de {P} px rodea el borde y va una vez entre cada par de fotogramas. ¿Cuánto mide el atlas?</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>You counted the padding between frames twice. Neighbours share one strip.</source>
        <translation>Contaste dos veces el relleno entre fotogramas. Los vecinos comparten una franja.</translation>
    </message>
    <message>
        <source>There is padding both above and below the row.</source>
        <translation>Hay relleno tanto arriba como abajo de la fila.</translation>
    </message>
    <message>
        <source>Sketch the row. Add up the frames, then count the strips of padding.</source>
        <translation>Haz un boceto de la fila. Suma los fotogramas y luego cuenta las franjas de relleno.</translation>
    </message>
    <message>
        <source>Each earlier frame takes up its padding too: FR + P, not just FR.</source>
        <translation>Cada fotograma anterior ocupa también su relleno: FR + P, no solo FR.</translation>
    </message>
    <message>
        <source>You left out the padding before the first frame.</source>
        <translation>Te faltó el relleno que va antes del primer fotograma.</translation>
    </message>
    <message>
        <source>Frames are counted from 0, so frame {i} has {i} frames before it.</source>
        <translation>Los fotogramas se cuentan desde 0, así que antes del fotograma {i} hay {i} fotogramas.</translation>
    </message>
    <message>
        <source>Work out x first. Remember that y counts downwards from the top edge.</source>
        <translation>Calcula primero x. Recuerda que la y se cuenta hacia abajo desde el borde superior.</translation>
    </message>
    <message>
        <source>CSS plays {F} frames, each {FR} px wide with {P} px of padding, using steps({F}). The background starts at x = −{P} and makes {F} jumps to the left, each of one frame and one padding. At what x must it end?</source>
        <translation>CSS reproduce {F} fotogramas de {FR} px de ancho, con {P} px de relleno, usando steps({F}). El fondo empieza en x = −{P} y da {F} saltos a la izquierda, cada uno de un fotograma y un relleno. ¿En qué x debe terminar?</translation>
    </message>
    <message>
        <source>The picture slides to the left, so x is negative.</source>
        <translation>La imagen se desliza a la izquierda, así que x es negativa.</translation>
    </message>
    <message>
        <source>That is the last frame. steps() never shows its end, so the end lies one jump further.</source>
        <translation>Ese es el último fotograma. steps() nunca muestra su valor final, así que el final queda un salto más allá.</translation>
    </message>
    <message>
        <source>Find the length of one jump, multiply, and subtract that from the start.</source>
        <translation>Halla el largo de un salto, multiplica y resta el resultado al valor inicial.</translation>
    </message>
    <message>
        <source>The size of an atlas</source>
        <translation>El tamaño de un atlas</translation>
    </message>
    <message>
        <source>Find the frame</source>
        <translation>Encuentra el fotograma</translation>
    </message>
    <message>
        <source>Subtract the pivot</source>
        <translation>Resta el pivote</translation>
    </message>
    <message>
        <source>Paint the outline</source>
        <translation>Pinta el contorno</translation>
    </message>
    <message>
        <source>Finish the CSS rule</source>
        <translation>Completa la regla CSS</translation>
    </message>
    <message>
        <source>Get rid of the halo</source>
        <translation>Elimina el halo</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>The grey cells are a solid part of a sprite. Inside the box, paint its outline: every empty cell that has a solid cell to its left, to its right, above it or below it.</source>
        <translation>Las celdas grises son una parte sólida de un sprite. Dentro del recuadro, pinta su contorno: toda celda vacía que tenga una celda sólida a la izquierda, a la derecha, arriba o abajo.</translation>
    </message>
    <message>
        <source>A cell that touches the figure only at a corner is not outline.</source>
        <translation>Una celda que toca la figura solo por una esquina no es contorno.</translation>
    </message>
    <message>
        <source>You painted the figure&apos;s own edge. The outline goes on the empty cells round it.</source>
        <translation>Pintaste el borde de la propia figura. El contorno va en las celdas vacías que la rodean.</translation>
    </message>
    <message>
        <source>Take the empty cells one by one. Grey cells just outside the box count as neighbours too.</source>
        <translation>Revisa las celdas vacías una por una. Las celdas grises justo fuera del recuadro también cuentan como vecinas.</translation>
    </message>
    <message>
        <source>The {n} empty cells that share a side with a grey one.</source>
        <translation>Las {n} celdas vacías que comparten un lado con una gris.</translation>
    </message>
    <message>
        <source>Keep the linear filter and the white matte on: the game needs one, and the file came with the other.</source>
        <translation>Deja activados el filtro lineal y el mate blanco: el juego necesita el filtro y el archivo ya venía con el mate.</translation>
    </message>
    <message>
        <source>The filter still mixes in the white of transparent pixels. Change that colour, or give it no weight.</source>
        <translation>El filtro todavía mezcla el blanco de los píxeles transparentes. Cambia ese color o quítale todo el peso.</translation>
    </message>
    <message>
        <source>Frame {i}</source>
        <translation>Fotograma {i}</translation>
    </message>
    <message>
        <source>A walk has F = {F} frames and plays at f = {f} frames a second. Which frame shows at t = {t} s? Round t·f down, divide by F, and keep the remainder.</source>
        <translation>Una caminata tiene F = {F} fotogramas y se reproduce a f = {f} fotogramas por segundo. ¿Cuál se ve en t = {t} s? Redondea t·f hacia abajo, divide entre F y quédate con el residuo.</translation>
    </message>
    <message>
        <source>That is one too far. Round down, not to the nearest, and count frames from 0.</source>
        <translation>Te pasaste por uno. Redondea hacia abajo, no al más cercano, y cuenta los fotogramas desde 0.</translation>
    </message>
    <message>
        <source>That is the number of whole loops. The frame is what remains after them.</source>
        <translation>Ese es el número de ciclos completos. El fotograma es lo que sobra después de ellos.</translation>
    </message>
    <message>
        <source>First find how many whole frames have gone by. Then take away whole loops.</source>
        <translation>Primero halla cuántos fotogramas completos han pasado. Luego quita los ciclos completos.</translation>
    </message>
    <message>
        <source>You cut the decimals off. Round to the nearest whole number.</source>
        <translation>Cortaste los decimales. Redondea al entero más cercano.</translation>
    </message>
    <message>
        <source>You added the pivot. The corner lies to the left of the feet and above them, so subtract.</source>
        <translation>Sumaste el pivote. La esquina queda arriba y a la izquierda de los pies, así que resta.</translation>
    </message>
    <message>
        <source>On a screen y points down, so going up makes y smaller.</source>
        <translation>En la pantalla, la y crece hacia abajo: al subir, disminuye.</translation>
    </message>
    <message>
        <source>Round the position first. Then subtract x from x, and y from y.</source>
        <translation>Primero redondea la posición. Luego resta por separado en x y en y.</translation>
    </message>
    <message>
        <source>This sprite has a pale halo. Get rid of it, but keep the linear filter and the white matte switched on.</source>
        <translation>Este sprite tiene un halo pálido. Elimínalo, pero deja activados el filtro lineal y el mate blanco.</translation>
    </message>
    <message>
        <source>Switch on alpha bleed or premultiplied alpha.</source>
        <translation>Activa el sangrado alfa o el alfa premultiplicado.</translation>
    </message>
    <message>
        <source>One strip of padding is missing. There is always one more strip than there are frames.</source>
        <translation>Falta una franja de relleno. Siempre hay una franja más que fotogramas.</translation>
    </message>
    <message>
        <source>{W=} wide; {H=} high.</source>
        <translation>{W=} de ancho; {H=} de alto.</translation>
    </message>
    <message>
        <source>This is part of an atlas with frames of FR = {FR} pixels and padding P = {P}. Frame i starts at x = {=x}, y = P. Mark the top-left corner of frame {i}.</source>
        <translation>Esto es parte de un atlas con fotogramas de FR = {FR} píxeles y relleno P = {P}. El fotograma i empieza en x = {=x}, y = P. Marca la esquina superior izquierda del fotograma {i}.</translation>
    </message>
    <message>
        <source>x = {x=}; y = {P}.</source>
        <translation>x = {x=}; y = {P}.</translation>
    </message>
    <message>
        <source>x = {x_e=}.</source>
        <translation>x = {x_e=}.</translation>
    </message>
    <message>
        <source>i = {i=}.</source>
        <translation>i = {i=}.</translation>
    </message>
    <message>
        <source>A walker&apos;s feet are at {feet}. In its frame, the pivot p is at {pivot}. Where on the screen does the frame&apos;s top-left corner go? Use dx = {=dx} and dy = {=dy}.</source>
        <translation>Los pies de un personaje están en {feet}. En su fotograma, el pivote p está en {pivot}. ¿Dónde va la esquina superior izquierda del fotograma en la pantalla? Usa dx = {=dx}; dy = {=dy}.</translation>
    </message>
    <message>
        <source>dx = {dx=}; dy = {dy=}.</source>
        <translation>dx = {dx=}; dy = {dy=}.</translation>
    </message>
    <message>
        <source>The atlas is baked once for these settings. It starts as {atlas} transparent pixels, with room for every frame ({F} in all).</source>
        <translation>El atlas se genera una sola vez para estos ajustes. Empieza con {atlas} píxeles transparentes y lugar para cada fotograma ({F} en total).</translation>
    </message>
    <message>
        <source>Frame {i} is copied, unscaled, to the {place} rectangle at {corner}. The padding keeps it apart from its neighbours.</source>
        <translation>El fotograma {i} se copia, sin escalar, al rectángulo de {place} en {corner}. El relleno lo separa de sus vecinos.</translation>
    </message>
    <message>
        <source>The frames are in place. What is done to these {atlas} pixels now decides how clean they look in a game.</source>
        <translation>Los fotogramas ya están en su lugar. Lo que se haga ahora con estos {atlas} píxeles decide qué tan limpios se ven en un juego.</translation>
    </message>
    <message>
        <source>Transparent pixels now hold white, with alpha 0. That white is unseen until a filter mixes it in.</source>
        <translation>Los píxeles transparentes ahora guardan blanco, con alfa 0. Ese blanco no se ve hasta que un filtro lo mezcla.</translation>
    </message>
    <message>
        <source>At quality {quality} the JPEG takes {jpegBytes} bytes. The transparency is gone, and each 8×8 block is only roughly right.</source>
        <translation>Con calidad {quality}, el JPEG ocupa {jpegBytes} bytes. La transparencia se pierde y cada bloque de 8×8 queda solo aproximado.</translation>
    </message>
    <message>
        <source>The number of different colours is {N}, against a budget of {B}.</source>
        <translation>La cantidad de colores distintos es {N}, y el límite es {B}.</translation>
    </message>
    <message>
        <source>Frames as tiles</source>
        <translation>Fotogramas como baldosas</translation>
    </message>
    <message>
        <source>Where the CSS animation ends</source>
        <translation>Dónde termina la animación CSS</translation>
    </message>
    <message>
        <source>c, a: red and alpha of the solid pixel (1) and of the one above it (0)</source>
        <translation>c, a: rojo y alfa del píxel sólido (1) y del que tiene encima (0)</translation>
    </message>
    <message>
        <source>N: the number of colours in the atlas</source>
        <translation>N: la cantidad de colores del atlas</translation>
    </message>
    <message>
        <source>Where the frame&apos;s corner goes</source>
        <translation>Dónde va la esquina del fotograma</translation>
    </message>
    <message>
        <source>p: the pivot, after its shift, its wandering and the scale</source>
        <translation>p: el pivote, ya movido, con su temblor y a escala</translation>
    </message>
    <message>
        <source>k: 1 to the right, −1 to the left, 0 at rest</source>
        <translation>k: 1 a la derecha, −1 a la izquierda, 0 en reposo</translation>
    </message>
    <message>
        <source>Where the feet are in a jump</source>
        <translation>Dónde están los pies en un salto</translation>
    </message>
    <message>
        <source>Y₀: the ground. u: the share of the jump that is still to come</source>
        <translation>Y₀: el suelo. u: la parte del salto que aún falta</translation>
    </message>
    <message>
        <source>How far round the cycle a frame is</source>
        <translation>En qué punto del ciclo está un fotograma</translation>
    </message>
    <message>
        <source>How high the hip is</source>
        <translation>A qué altura está la cadera</translation>
    </message>
    <message>
        <source>φ: the frame&apos;s angle in the walk cycle</source>
        <translation>φ: el ángulo del fotograma en el ciclo de la caminata</translation>
    </message>
    <message>
        <source>The path of a foot</source>
        <translation>La trayectoria de un pie</translation>
    </message>
    <message>
        <source>θ: this leg&apos;s angle in the walk cycle</source>
        <translation>θ: el ángulo de esta pierna en el ciclo de la caminata</translation>
    </message>
    <message>
        <source>a, b: the two bones. d: from one end of the limb to the other</source>
        <translation>a, b: los dos huesos. d: la distancia de un extremo al otro</translation>
    </message>
    <message>
        <source>c: the share of the cell that the figure covers</source>
        <translation>c: la parte de la celda que cubre la figura</translation>
    </message>
    <message>
        <source>Does the cell touch the figure?</source>
        <translation>¿La celda toca la figura?</translation>
    </message>
    <message>
        <source>n: how many of its four neighbours are solid</source>
        <translation>n: cuántas de sus cuatro vecinas son sólidas</translation>
    </message>
    <message>
        <source>Finishing touches</source>
        <translation>Toques finales</translation>
    </message>
    <message>
        <source>Frame {i} of {F} shows the walk at the angle φ = {φ=} radians. That angle lifts the hip to h = {h}, and places the feet and the hands.</source>
        <translation>El fotograma {i} de {F} muestra la caminata en el ángulo φ = {φ=} radianes. Ese ángulo sube la cadera a h = {h} y ubica los pies y las manos.</translation>
    </message>
    <message>
        <source>The ankle is {d} from the hip, and each bone is {a} long. By the law of cosines, the thigh turns {α} radians forwards.</source>
        <translation>El tobillo está a {d} de la cadera y cada hueso mide {a}. Por la ley de cosenos, el muslo gira {α} radianes hacia adelante.</translation>
    </message>
    <message>
        <source>The hand is {d} from the shoulder, and each bone is {a} long. By the law of cosines, the upper arm turns {α} radians backwards.</source>
        <translation>La mano está a {d} del hombro y cada hueso mide {a}. Por la ley de cosenos, el brazo gira {α} radianes hacia atrás.</translation>
    </message>
    <message>
        <source>Draw it smoothly, and larger</source>
        <translation>Dibujarla suave y más grande</translation>
    </message>
    <message>
        <source>The frame is {frame}, but the figure is first drawn on {smooth} pixels. Its {count} parts go from the back to the front.</source>
        <translation>El fotograma mide {frame}, pero la figura se dibuja primero en {smooth} píxeles. Sus {count} partes van de atrás hacia adelante.</translation>
    </message>
    <message>
        <source>Part {k} is a round-ended line of radius {radius:1}, from {from:0} to {to:0}. It hides what was drawn behind it.</source>
        <translation>La parte {k} es una línea de puntas redondas y radio {radius:1}, de {from:0} a {to:0}. Tapa lo que se dibujó detrás.</translation>
    </message>
    <message>
        <source>Turn each block of samples into one cell</source>
        <translation>Convertir cada bloque de muestras en una celda</translation>
    </message>
    <message>
        <source>Each of the {FR}×{FR} cells looks at its {perCell} samples. It becomes solid if their mean coverage is at least {T}.</source>
        <translation>Cada una de las {FR}×{FR} celdas mira sus {perCell} muestras. Se vuelve sólida si su cobertura media es al menos {T}.</translation>
    </message>
    <message>
        <source>Cell {cell} has coverage {c}, at least {T}: it is solid, with alpha 255 and the colour of most of its samples.</source>
        <translation>La celda {cell} tiene cobertura {c}, al menos {T}: es sólida, con alfa 255 y el color más común entre sus muestras.</translation>
    </message>
    <message>
        <source>Cell {cell} has coverage {c}, less than {T}: it stays empty, with alpha 0. There is nothing in between.</source>
        <translation>La celda {cell} tiene cobertura {c}, menos que {T}: queda vacía, con alfa 0. No hay término medio.</translation>
    </message>
    <message>
        <source>There is nothing above cell {cell}, so the light reaches it: it takes its material&apos;s lightest colour.</source>
        <translation>No hay nada sobre la celda {cell}, así que le llega la luz: toma el color más claro de su material.</translation>
    </message>
    <message>
        <source>There is nothing below cell {cell}, so it is an underside: it takes its material&apos;s darkest colour.</source>
        <translation>No hay nada bajo la celda {cell}, así que es un borde inferior: toma el color más oscuro de su material.</translation>
    </message>
    <message>
        <source>Cell {cell} has solid cells above and below it, so it keeps its material&apos;s own colour.</source>
        <translation>La celda {cell} tiene celdas sólidas arriba y abajo, así que conserva el color base de su material.</translation>
    </message>
    <message>
        <source>Cell {cell} is empty and touches the figure on {n} of its 4 sides: it becomes outline, dark purple rather than black.</source>
        <translation>La celda {cell} está vacía y toca la figura en {n} de sus 4 lados: pasa a ser contorno, morado oscuro en vez de negro.</translation>
    </message>
    <message>
        <source>None of the 4 neighbours of cell {cell} is solid, so it stays transparent.</source>
        <translation>Ninguna de las 4 vecinas de la celda {cell} es sólida, así que sigue transparente.</translation>
    </message>
    <message>
        <source>It is outline: an empty cell beside a solid one.</source>
        <translation>Es contorno: una celda vacía junto a una sólida.</translation>
    </message>
    <message>
        <source>It is a solid cell, in its material&apos;s own colour.</source>
        <translation>Es una celda sólida, con el color base de su material.</translation>
    </message>
    <message>
        <source>It is a highlight: a solid cell with nothing above it.</source>
        <translation>Es brillo: una celda sólida sin nada arriba.</translation>
    </message>
    <message>
        <source>It is shade: a solid cell with nothing below it.</source>
        <translation>Es sombra: una celda sólida sin nada abajo.</translation>
    </message>
    <message>
        <source>It is transparent, so the chequers show.</source>
        <translation>Es transparente, así que se ve el fondo a cuadros.</translation>
    </message>
    <message>
        <source>On every other chequer, even a transparent pixel shows the colour that it hides.</source>
        <translation>En un cuadro de cada dos, hasta un píxel transparente muestra el color que esconde.</translation>
    </message>
    <message>
        <source>Its colour is laid over the chequers.</source>
        <translation>Su color se pone sobre el fondo a cuadros.</translation>
    </message>
    <message>
        <source>This is pixel {inAtlas} of the atlas, and {cell} of frame {i}.</source>
        <translation>Este es el píxel {inAtlas} del atlas y el {cell} del fotograma {i}.</translation>
    </message>
    <message>
        <source>This is pixel {inAtlas} of the atlas, outside the frames: padding, or an edge that extrusion repeats.</source>
        <translation>Este es el píxel {inAtlas} del atlas, fuera de los fotogramas: es relleno, o un borde que la extrusión repite.</translation>
    </message>
    <message>
        <source>This is pixel {inAtlas} of the atlas, in the padding.</source>
        <translation>Este es el píxel {inAtlas} del atlas, en el relleno.</translation>
    </message>
    <message>
        <source>The loupe covers it with pixel {source} of the canvas, {zoom} times larger.</source>
        <translation>La lupa lo cubre con el píxel {source} del lienzo, {zoom} veces más grande.</translation>
    </message>
    <message>
        <source>The rim of the loupe covers it.</source>
        <translation>El marco de la lupa lo cubre.</translation>
    </message>
    <message>
        <source>For frame {i}, pixel {pixel} mixes the four pixels round {from} of the atlas, and gets {colour}.</source>
        <translation>Para el fotograma {i}, el píxel {pixel} mezcla los cuatro píxeles que rodean el punto {from} del atlas y obtiene {colour}.</translation>
    </message>
    <message>
        <source>For frame {i}, pixel {pixel} reads pixel {cell} of the atlas, which is {colour}.</source>
        <translation>Para el fotograma {i}, el píxel {pixel} lee el píxel {cell} del atlas, que vale {colour}.</translation>
    </message>
    <message>
        <source>The walker moves on to {X′=}, and its feet are at Y = {Y}. The position keeps its decimals, so that slow movement is not lost.</source>
        <translation>El personaje avanza a {X′=}, y sus pies están en Y = {Y}. La posición conserva sus decimales para que no se pierda el movimiento lento.</translation>
    </message>
    <message>
        <source>Multiply the time by the frame rate, round down, and keep the remainder: {i=}. So frame {i} shows.</source>
        <translation>Multiplica el tiempo por el ritmo, redondea hacia abajo y quédate con el residuo: {i=}. Así que se ve el fotograma {i}.</translation>
    </message>
    <message>
        <source>The animation is {ms:0} ms into its loop of {loop} ms. Adding up the durations, that moment belongs to frame {i}.</source>
        <translation>La animación lleva {ms:0} ms de su ciclo de {loop} ms. Al sumar las duraciones, ese momento le toca al fotograma {i}.</translation>
    </message>
    <message>
        <source>Draw the scenery, and the atlas below it</source>
        <translation>Dibujar el paisaje y, debajo, el atlas</translation>
    </message>
    <message>
        <source>Each picture starts afresh: every pixel is filled with {deskColour}.</source>
        <translation>Cada imagen empieza de cero: todos los píxeles se llenan con {deskColour}.</translation>
    </message>
    <message>
        <source>The scenery is drawn on the {view} pixels of the view. It comes before the walker, so it lies behind.</source>
        <translation>El paisaje se dibuja en los {view} píxeles de la vista. Va antes que el personaje, así que queda detrás.</translation>
    </message>
    <message>
        <source>Each frame of the atlas</source>
        <translation>Cada fotograma del atlas</translation>
    </message>
    <message>
        <source>Frame {i} is shown as it lies in the atlas. Chequers show through where it is transparent.</source>
        <translation>El fotograma {i} se muestra tal como está en el atlas. Donde es transparente, se ve el fondo a cuadros.</translation>
    </message>
    <message>
        <source>The padding round them</source>
        <translation>El relleno que los rodea</translation>
    </message>
    <message>
        <source>The rest of the atlas is shown too: all that lies between and round the frames.</source>
        <translation>También se muestra el resto del atlas: todo lo que hay entre los fotogramas y a su alrededor.</translation>
    </message>
    <message>
        <source>The frames&apos; numbers</source>
        <translation>Los números de los fotogramas</translation>
    </message>
    <message>
        <source>Each frame has its number below it. A yellow bar marks the one in use, frame {i}.</source>
        <translation>Cada fotograma tiene su número debajo. Una barra amarilla marca el que está en uso, el {i}.</translation>
    </message>
    <message>
        <source>The palette has a slot for each of the {B} colours of the budget. Beside it stands the number that the atlas has: {N}.</source>
        <translation>La paleta tiene una casilla para cada uno de los {B} colores del límite. A su lado aparece cuántos tiene el atlas: {N}.</translation>
    </message>
    <message>
        <source>The pivot must land on the position, so the frame&apos;s top-left corner goes to dx = {dx=} and dy = {dy=}.</source>
        <translation>El pivote debe caer en la posición, así que la esquina superior izquierda va en dx = {dx=}; dy = {dy=}.</translation>
    </message>
    <message>
        <source>Last, the loupe</source>
        <translation>Por último, la lupa</translation>
    </message>
    <message>
        <source>The loupe shows these {detail} pixels {zoom} times larger.</source>
        <translation>La lupa muestra estos {detail} píxeles {zoom} veces más grandes.</translation>
    </message>
    <message>
        <source>{reading=} Being opaque, it replaces the background.</source>
        <translation>{reading=} Como es opaco, reemplaza al fondo.</translation>
    </message>
    <message>
        <source>{reading=} Being partly transparent, it is mixed with the background {before}, which gives {after}. This is where a halo can appear.</source>
        <translation>{reading=} Como es semitransparente, se mezcla con el fondo {before}, y da {after}. Aquí es donde puede aparecer un halo.</translation>
    </message>
    <message>
        <source>{reading=} Its alpha is 0, so the background stays.</source>
        <translation>{reading=} Su alfa es 0, así que el fondo queda igual.</translation>
    </message>
    <message>
        <source>After the last: where CSS would stop</source>
        <translation>Tras el último: dónde se detendría CSS</translation>
    </message>
    <message>
        <source>CSS can play this row by sliding it to the left, a frame at a time. With the chosen rule, it ends at {x_e=}.</source>
        <translation>CSS puede reproducir esta fila deslizándola a la izquierda, fotograma por fotograma. Con la regla elegida, termina en {x_e=}.</translation>
    </message>
    <message>
        <source>Sneak past</source>
        <translation>A escondidas</translation>
    </message>
    <message>
        <source>Lower the hip until the walker crouches just as the target does. The height is a whole number.</source>
        <translation>Baja la cadera hasta que el caminante se agache igual que la meta. La altura es un número entero.</translation>
    </message>
    <message>
        <source>h is the height of the hip. Change the number, or drag its slider.</source>
        <translation>h es la altura de la cadera. Cambia el número o arrastra su deslizador.</translation>
    </message>
    <message>
        <source>In the plot, the dashed line shows the target&apos;s height.</source>
        <translation>En la gráfica, la línea punteada muestra la altura de la meta.</translation>
    </message>
    <message>
        <source>Mend the turn</source>
        <translation>Arregla el giro</translation>
    </message>
    <message>
        <source>The walker turns to the left, but keeps sliding to the right. Make it go the way that it faces, at the same speed.</source>
        <translation>El caminante gira a la izquierda, pero sigue deslizándose a la derecha. Haz que vaya hacia donde mira, a la misma velocidad.</translation>
    </message>
    <message>
        <source>One of the inputs knows which way the walker faces.</source>
        <translation>Una de las entradas sabe hacia dónde mira el caminante.</translation>
    </message>
    <message>
        <source>k is 1 or −1. Multiplying by −1 turns a step round.</source>
        <translation>k vale 1 o −1. Multiplicar por −1 invierte un paso.</translation>
    </message>
    <message>
        <source>Multiply only the step, v / 60, by k. Leave X as it is.</source>
        <translation>Multiplica por k solo el paso, v / 60. Deja X como está.</translation>
    </message>
    <message>
        <source>Mend the jump</source>
        <translation>Arregla el salto</translation>
    </message>
    <message>
        <source>The walker pops up, and then sinks. It should follow a parabola: on the ground when u is 1 or 0, and 25 pixels up halfway.</source>
        <translation>El caminante aparece arriba de golpe y luego baja. Debería seguir una parábola: en el suelo cuando u vale 1 o 0, y a 25 píxeles de altura a mitad del salto.</translation>
    </message>
    <message>
        <source>The height must be 0 at both ends. u is 0 at one end. What is 0 at the other?</source>
        <translation>La altura debe ser 0 en los dos extremos. u vale 0 en uno. ¿Qué vale 0 en el otro?</translation>
    </message>
    <message>
        <source>Halfway it is only 1/4, so multiply it by four times the height.</source>
        <translation>A la mitad solo vale 1/4, así que multiplícalo por cuatro veces la altura.</translation>
    </message>
    <message>
        <source>An invisible bicycle</source>
        <translation>Una bicicleta invisible</translation>
    </message>
    <message>
        <source>Make each foot pedal round a circle of radius H, which touches the ground straight below the hip. It is farthest forward at θ = 0, and goes down from there.</source>
        <translation>Haz que cada pie pedalee en un círculo de radio H, que toca el suelo justo debajo de la cadera. El pie está más adelante en θ = 0, y desde ahí baja.</translation>
    </message>
    <message>
        <source>A point on a circle of radius H is H·cos(θ) across and H·sin(θ) down from its centre.</source>
        <translation>Un punto de un círculo de radio H está H·cos(θ) a un lado y H·sin(θ) por debajo de su centro.</translation>
    </message>
    <message>
        <source>min flattens half of the path, and a circle has no flat part.</source>
        <translation>min aplana la mitad de la trayectoria, y un círculo no tiene partes planas.</translation>
    </message>
    <message>
        <source>The centre is H above the ground, and up is negative: subtract H from y_f.</source>
        <translation>El centro está a una altura H del suelo, y arriba es negativo: resta H a y_f.</translation>
    </message>
    <message>
        <source>Walk, then rest</source>
        <translation>Camina y descansa</translation>
    </message>
    <message>
        <source>Play all F frames, then stay on the last one for as long as that took, and start again. It must work for any f and F.</source>
        <translation>Muestra los F fotogramas, quédate en el último otro tanto de tiempo y vuelve a empezar. Debe funcionar con cualquier f y cualquier F.</translation>
    </message>
    <message>
        <source>t·f counts the frames that have gone by. One walk and one rest last 2F of them.</source>
        <translation>t·f cuenta los fotogramas que han pasado. Una caminata y un descanso duran 2F.</translation>
    </message>
    <message>
        <source>(t·f) mod (2F) counts up to 2F, again and again.</source>
        <translation>(t·f) mod (2F) cuenta hasta 2F, una y otra vez.</translation>
    </message>
    <message>
        <source>That count must not pass the last frame, F − 1: use min.</source>
        <translation>Esa cuenta no debe pasar del último fotograma, F − 1: usa min.</translation>
    </message>
    <message>
        <source>a character of your own</source>
        <translation>tu propio personaje</translation>
    </message>
    <message>
        <source>Invent a character, such as a robot, a zombie or an astronaut. Give it a walk, a pace and a jump of its own, and take it home.</source>
        <translation>Inventa un personaje, como un robot, un zombi o un astronauta. Dale su propia forma de caminar, de avanzar y de saltar, y llévatelo a casa.</translation>
    </message>
    <message>
        <source>A friend can guess who it is from the way that it moves.</source>
        <translation>Un amigo puede adivinar quién es por cómo se mueve.</translation>
    </message>
    <message>
        <source>You wrote at least three rules, and one number has a slider.</source>
        <translation>Escribiste al menos tres reglas, y un número tiene deslizador.</translation>
    </message>
    <message>
        <source>It works in both directions, and with any number of frames.</source>
        <translation>Funciona en las dos direcciones y con cualquier cantidad de fotogramas.</translation>
    </message>
    <message>
        <source>You can pause it, and explain with numbers why that frame shows.</source>
        <translation>Puedes pausarlo y explicar con números por qué se ve ese fotograma.</translation>
    </message>
    <message>
        <source>Frame {i} of {F} shows the walk at the angle φ = {φ=} radians. Your rule puts the hip at h = {h}.</source>
        <translation>El fotograma {i} de {F} muestra la caminata en el ángulo φ = {φ=} radianes. Tu regla pone la cadera en h = {h}.</translation>
    </message>
    <message>
        <source>Rules for the feet and the hip do not change imported art.</source>
        <translation>Las reglas de pies y cadera no cambian un dibujo importado.</translation>
    </message>
    <message>
        <source>Work out the frame by its formula</source>
        <translation>Calcular el fotograma con su fórmula</translation>
    </message>
    <message>
        <source>Your rule gives {i=}. Its result is always rounded down, and wrapped round to fit the {F} frames. So frame {i} shows.</source>
        <translation>Tu regla da {i=}. Su resultado siempre se redondea hacia abajo, y se toma su residuo entre {F}. Así que se ve el fotograma {i}.</translation>
    </message>
    <message>
        <source>the time, in seconds</source>
        <translation>el tiempo, en segundos</translation>
    </message>
    <message>
        <source>how far the walker is from the left, in pixels</source>
        <translation>la distancia del caminante al borde izquierdo, en píxeles</translation>
    </message>
    <message>
        <source>the stride</source>
        <translation>la zancada</translation>
    </message>
    <message>
        <source>the foot lift</source>
        <translation>la altura del pie</translation>
    </message>
    <message>
        <source>the frames in a second</source>
        <translation>los fotogramas por segundo</translation>
    </message>
    <message>
        <source>how many frames there are</source>
        <translation>cuántos fotogramas hay</translation>
    </message>
    <message>
        <source>the frame; it is rounded down, and wraps round after F − 1</source>
        <translation>el fotograma; se redondea hacia abajo y vuelve a 0 después de F − 1</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>En reversa</translation>
    </message>
    <message>
        <source>Jump pose</source>
        <translation>Pose de salto</translation>
    </message>
    <message>
        <source>the speed, in pixels a second</source>
        <translation>la velocidad, en píxeles por segundo</translation>
    </message>
    <message>
        <source>where it is one tick later; past one side, it enters at the other</source>
        <translation>dónde está un tic después; si sale por un lado, entra por el otro</translation>
    </message>
    <message>
        <source>Moonwalk</source>
        <translation>Paso lunar</translation>
    </message>
    <message>
        <source>Stop and go</source>
        <translation>A tirones</translation>
    </message>
    <message>
        <source>Long jump</source>
        <translation>Salto largo</translation>
    </message>
    <message>
        <source>where the ground is</source>
        <translation>dónde está el suelo</translation>
    </message>
    <message>
        <source>the seconds since the jump began, up to 10</source>
        <translation>los segundos desde que empezó el salto, hasta 10</translation>
    </message>
    <message>
        <source>where the feet are; up is less</source>
        <translation>dónde están los pies; arriba es menos</translation>
    </message>
    <message>
        <source>Moon jump</source>
        <translation>En la Luna</translation>
    </message>
    <message>
        <source>Rubber ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>this leg&apos;s angle in the walk cycle, from 0 to 2π</source>
        <translation>el ángulo de esta pierna en el ciclo, de 0 a 2π</translation>
    </message>
    <message>
        <source>how far the foot is ahead of the hip, from −16 to 16</source>
        <translation>cuánto se adelanta el pie a la cadera, de −16 a 16</translation>
    </message>
    <message>
        <source>0 on the ground, and negative above it</source>
        <translation>0 en el suelo, y negativo por encima</translation>
    </message>
    <message>
        <source>Limp</source>
        <translation>Cojera</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Desfile</translation>
    </message>
    <message>
        <source>High kick</source>
        <translation>Patada alta</translation>
    </message>
    <message>
        <source>the frame&apos;s angle in the walk cycle, from 0 to 2π</source>
        <translation>el ángulo del fotograma en el ciclo, de 0 a 2π</translation>
    </message>
    <message>
        <source>the hip&apos;s height, from 0 to 12</source>
        <translation>la altura de la cadera, de 0 a 12</translation>
    </message>
    <message>
        <source>Duck walk</source>
        <translation>Paso de pato</translation>
    </message>
    <message>
        <source>Springy</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Squats</source>
        <translation>Sentadillas</translation>
    </message>
    <message>
        <source>Catch the stars! Turn with ← →, and jump with ↑ or Space. Or tap beside the walker to turn, and on it to jump.</source>
        <translation>¡Atrapa las estrellas! Gira con ← → y salta con ↑ o Espacio. O toca a un lado del caminante para girar, y sobre él para saltar.</translation>
    </message>
    <message>
        <source>u·(1 − u) is 0 at both ends. What is it when u is 1/2?</source>
        <translation>u·(1 − u) vale 0 en los dos extremos. ¿Cuánto vale cuando u es 1/2?</translation>
    </message>
    <message>
        <source>the heading: 1 right, −1 left, 0 at rest</source>
        <translation>el sentido: 1 derecha, −1 izquierda, 0 en reposo</translation>
    </message>
    <message>
        <source>how much of the jump is left: from 1 down to 0</source>
        <translation>cuánto falta del salto: baja de 1 a 0</translation>
    </message>
    <message>
        <source>which leg: 0 near, 1 far</source>
        <translation>qué pierna: 0 la cercana, 1 la lejana</translation>
    </message>
</context>
<context>
    <name>SheetCommand</name>
    <message>
        <source>no lesson has a walker to bake; give an INPUT</source>
        <translation>ninguna lección tiene un caminante; indica un INPUT</translation>
    </message>
    <message>
        <source>--{name} is for the walker; cut a picture with --grid</source>
        <translation>--{name} es para el caminante; corta una imagen con --grid</translation>
    </message>
    <message>
        <source>{path}: the export would replace its input; choose another --out</source>
        <translation>{path}: la exportación reemplazaría su propia entrada; elige otro --out</translation>
    </message>
    <message>
        <source>Writes PREFIX.png, .json, .css and .html.</source>
        <translation>Escribe PREFIX.png, .json, .css y .html.</translation>
    </message>
    <message>
        <source>Without INPUT: the walker&apos;s number of frames.</source>
        <translation>Sin INPUT: el número de fotogramas del caminante.</translation>
    </message>
    <message>
        <source>Without INPUT: its frame&apos;s side, in pixels.</source>
        <translation>Sin INPUT: el lado de su fotograma, en píxeles.</translation>
    </message>
    <message>
        <source>Transparent pixels round each frame (1).</source>
        <translation>Píxeles transparentes alrededor de cada fotograma (1).</translation>
    </message>
    <message>
        <source>Repeats each frame&apos;s edge E times (0).</source>
        <translation>Repite E veces el borde de cada fotograma (0).</translation>
    </message>
    <message>
        <source>Gives transparent pixels the nearest solid colour.</source>
        <translation>Da a los píxeles transparentes el color sólido más cercano.</translation>
    </message>
    <message>
        <source>the lesson “{lesson}” has no frames to export</source>
        <translation>la lección «{lesson}» no tiene fotogramas para exportar</translation>
    </message>
    <message>
        <source>give either --grid or --{name}</source>
        <translation>usa --grid o --{name}, pero no ambos</translation>
    </message>
    <message>
        <source>--{name} needs --grid WxH, --columns or --rows</source>
        <translation>--{name} necesita --grid WxH, --columns o --rows</translation>
    </message>
    <message>
        <source>--grid is “{value}”, but must be a frame&apos;s width and height, such as 32x32, or the word guess</source>
        <translation>--grid es “{value}”, pero debe ser el ancho y el alto de un fotograma, como 32x32, o la palabra guess</translation>
    </message>
    <message>
        <source>--{name} needs one still picture as INPUT</source>
        <translation>--{name} necesita una sola imagen fija como INPUT</translation>
    </message>
    <message>
        <source>Makes a sprite sheet from an atlas, a GIF, one or more pictures, a scene, or the walker.</source>
        <translation>Crea una hoja de sprites con un atlas, un GIF, una o varias imágenes, una escena o el caminante.</translation>
    </message>
    <message>
        <source>Cuts the picture into frames of this size; “guess” finds it.</source>
        <translation>Corta la imagen en fotogramas de este tamaño; “guess” lo adivina.</translation>
    </message>
    <message>
        <source>Cuts the picture into so many columns.</source>
        <translation>Corta la imagen en ese número de columnas.</translation>
    </message>
    <message>
        <source>Cuts the picture into so many rows.</source>
        <translation>Corta la imagen en ese número de filas.</translation>
    </message>
    <message>
        <source>When cutting: pixels before the first frame.</source>
        <translation>Al cortar: píxeles antes del primer fotograma.</translation>
    </message>
    <message>
        <source>When cutting: pixels between frames.</source>
        <translation>Al cortar: píxeles entre fotogramas.</translation>
    </message>
</context>
<context>
    <name>Snake</name>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Segment {i}</source>
        <translation>Segmento {i}</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>La cabeza</translation>
    </message>
    <message>
        <source>An apple</source>
        <translation>Una manzana</translation>
    </message>
    <message>
        <source>An apple&apos;s crosshair</source>
        <translation>La mira de una manzana</translation>
    </message>
    <message>
        <source>The mark of a collision</source>
        <translation>La marca de una colisión</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>El puntaje</translation>
    </message>
    <message>
        <source>The end card</source>
        <translation>La tarjeta final</translation>
    </message>
    <message>
        <source>An apple&apos;s remaining life</source>
        <translation>La vida que le queda a una manzana</translation>
    </message>
    <message>
        <source>The wall</source>
        <translation>La pared</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tics</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntaje</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>A half is rounded up, not down.</source>
        <translation>Una mitad se redondea hacia arriba, no hacia abajo.</translation>
    </message>
    <message>
        <source>Both apples add segments, also the one that the body ate.</source>
        <translation>Las dos manzanas agregan segmentos, también la que comió el cuerpo.</translation>
    </message>
    <message>
        <source>Work out each apple&apos;s points on its own, then add them.</source>
        <translation>Calcula los puntos de cada manzana por separado y luego súmalos.</translation>
    </message>
    <message>
        <source>Find L from the length first, and then k from the speed.</source>
        <translation>Primero halla L a partir del largo, y luego k a partir de la velocidad.</translation>
    </message>
    <message>
        <source>Start with the number of segments: n must be {n}.</source>
        <translation>Empieza por el número de segmentos: n debe ser {n}.</translation>
    </message>
    <message>
        <source>Find a segment&apos;s end</source>
        <translation>Halla el final de un segmento</translation>
    </message>
    <message>
        <source>Place the next joint</source>
        <translation>Coloca la siguiente articulación</translation>
    </message>
    <message>
        <source>Count the ticks to the wall</source>
        <translation>Cuenta los tics hasta la pared</translation>
    </message>
    <message>
        <source>Bite or miss?</source>
        <translation>¿Se muerde o no?</translation>
    </message>
    <message>
        <source>Score two apples</source>
        <translation>Suma los puntos de dos manzanas</translation>
    </message>
    <message>
        <source>Build a snake to order</source>
        <translation>Arma una serpiente a pedido</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>1. Point</source>
        <translation>1. Apuntar</translation>
    </message>
    <message>
        <source>2. Slide</source>
        <translation>2. Deslizar</translation>
    </message>
    <message>
        <source>A bite</source>
        <translation>Se muerde</translation>
    </message>
    <message>
        <source>A miss</source>
        <translation>No se muerde</translation>
    </message>
    <message>
        <source>ticks since the apple appeared</source>
        <translation>tics desde que apareció la manzana</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>head</source>
        <translation>cabeza</translation>
    </message>
    <message>
        <source>body</source>
        <translation>cuerpo</translation>
    </message>
    <message>
        <source>The snake&apos;s length at the start</source>
        <translation>El largo inicial de la serpiente</translation>
    </message>
    <message>
        <source>The head&apos;s end, from its start and angle</source>
        <translation>El final de la cabeza, según inicio y ángulo</translation>
    </message>
    <message>
        <source>Is the target inside the arrival box?</source>
        <translation>¿Está el objetivo en la caja de llegada?</translation>
    </message>
    <message>
        <source>The head&apos;s speed, in pixels a tick</source>
        <translation>La velocidad de la cabeza, en píxeles por tic</translation>
    </message>
    <message>
        <source>A dragged segment&apos;s new start</source>
        <translation>El nuevo inicio de un segmento arrastrado</translation>
    </message>
    <message>
        <source>Is the head&apos;s end in the wall?</source>
        <translation>¿Está el final de la cabeza en la pared?</translation>
    </message>
    <message>
        <source>Does the head cross the segment?</source>
        <translation>¿La cabeza cruza el segmento?</translation>
    </message>
    <message>
        <source>Segments, after the apples eaten</source>
        <translation>Segmentos, tras las manzanas comidas</translation>
    </message>
    <message>
        <source>New apples a second, while there is room</source>
        <translation>Manzanas nuevas por segundo, si hay lugar</translation>
    </message>
    <message>
        <source>Sine and cosine are swapped: cosine goes with x.</source>
        <translation>Intercambiaste el seno y el coseno: el coseno va con x.</translation>
    </message>
    <message>
        <source>Add L·sin θ with its own sign: on a screen, y grows downwards.</source>
        <translation>Suma L·sin θ con su propio signo: en la pantalla, la y crece hacia abajo.</translation>
    </message>
    <message>
        <source>That is the way from the start to the end. Add the start.</source>
        <translation>Ese es el desplazamiento del inicio al final. Súmale el inicio.</translation>
    </message>
    <message>
        <source>Multiply cos θ and sin θ by L, then add them to x and y.</source>
        <translation>Multiplica cos θ y sin θ por L, y suma cada uno a su coordenada.</translation>
    </message>
    <message>
        <source>A segment starts at S. It is dragged: it points at G, then slides until its end lies on G. Mark its new start. The circle round G has the segment&apos;s length as its radius.</source>
        <translation>Un segmento empieza en S. Al arrastrarlo, apunta a G y luego se desliza hasta que su final queda en G. Marca su nuevo inicio. El radio del círculo alrededor de G es el largo del segmento.</translation>
    </message>
    <message>
        <source>It slid without turning. First it points from S at G.</source>
        <translation>Se deslizó sin girar. Primero apunta desde S hacia G.</translation>
    </message>
    <message>
        <source>That is where the one ahead used to start. A segment does not follow the old path: it cuts the corner.</source>
        <translation>Ahí empezaba antes el de adelante. Un segmento no sigue el camino viejo: corta la curva.</translation>
    </message>
    <message>
        <source>It has turned, but it must also slide: it cannot stretch.</source>
        <translation>Ya giró, pero también debe deslizarse: no puede estirarse.</translation>
    </message>
    <message>
        <source>Draw the straight line from S to G.</source>
        <translation>Traza la línea recta de S a G.</translation>
    </message>
    <message>
        <source>Where the line from S to G meets the circle.</source>
        <translation>Donde la línea de S a G corta el círculo.</translation>
    </message>
    <message>
        <source>Both are within 0 to 1: a bite</source>
        <translation>Ambos están entre 0 y 1: se muerde</translation>
    </message>
    <message>
        <source>Only s is outside 0 to 1</source>
        <translation>Solo s está fuera de 0 a 1</translation>
    </message>
    <message>
        <source>Only t is outside 0 to 1</source>
        <translation>Solo t está fuera de 0 a 1</translation>
    </message>
    <message>
        <source>Both are outside 0 to 1</source>
        <translation>Ambos están fuera de 0 a 1</translation>
    </message>
    <message>
        <source>Look at s again: does the meeting point lie on B itself?</source>
        <translation>Revisa s: ¿el punto de encuentro está sobre el propio B?</translation>
    </message>
    <message>
        <source>Look at t again: does the meeting point lie on A itself?</source>
        <translation>Revisa t: ¿el punto de encuentro está sobre el propio A?</translation>
    </message>
    <message>
        <source>A is the head and B is a segment of the body. Their lines meet at a fraction t along A and s along B, where 0 is an arrow&apos;s start and 1 its tip. What does the crossing test find?</source>
        <translation>A es la cabeza y B es un segmento del cuerpo. Sus rectas se encuentran a una fracción t de A y s de B, donde 0 es el inicio de la flecha y 1 su punta. ¿Qué da la prueba de cruce?</translation>
    </message>
    <message>
        <source>Draw both lines on until they meet. Then look at each arrow in turn.</source>
        <translation>Prolonga las dos rectas hasta que se encuentren. Luego mira cada flecha por separado.</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>Chocaste con la pared</translation>
    </message>
    <message>
        <source>You bit yourself</source>
        <translation>Te mordiste</translation>
    </message>
    <message>
        <source>Click or Space: play again</source>
        <translation>Clic o Espacio: otra vez</translation>
    </message>
    <message>
        <source>A snake of {n} segments, with its head at ({x:0}, {y:0}). Apples: {apples}. Score: {score}.</source>
        <translation>Una serpiente de {n} segmentos, con la cabeza en ({x:0}, {y:0}). Manzanas: {apples}. Puntaje: {score}.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segmento</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>paralelos</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Articulaciones</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ángulos</translation>
    </message>
    <message>
        <source>Arrival box</source>
        <translation>Caja de llegada</translation>
    </message>
    <message>
        <source>Crossing test</source>
        <translation>Prueba de cruce</translation>
    </message>
    <message>
        <source>Apples&apos; reach</source>
        <translation>Alcance de las manzanas</translation>
    </message>
    <message>
        <source>Table of segments</source>
        <translation>Tabla de segmentos</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Segment length</source>
        <translation>Largo del segmento</translation>
    </message>
    <message>
        <source>Body width</source>
        <translation>Ancho del cuerpo</translation>
    </message>
    <message>
        <source>Speed divisor</source>
        <translation>Divisor de velocidad</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Grosor de la pared</translation>
    </message>
    <message>
        <source>Apple radius</source>
        <translation>Radio de manzana</translation>
    </message>
    <message>
        <source>Apple life</source>
        <translation>Vida de la manzana</translation>
    </message>
    <message>
        <source>Growth per apple</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Apple chance</source>
        <translation>Prob. de manzana</translation>
    </message>
    <message>
        <source>Most apples</source>
        <translation>Máx. de manzanas</translation>
    </message>
    <message>
        <source>Test each apple against the body</source>
        <translation>Probar cada manzana contra el cuerpo</translation>
    </message>
    <message>
        <source>Age each apple, and test it against the head</source>
        <translation>Envejecer cada manzana y probarla contra la cabeza</translation>
    </message>
    <message>
        <source>No life left: it goes</source>
        <translation>Sin vida: desaparece</translation>
    </message>
    <message>
        <source>Add a segment straight behind the tail</source>
        <translation>Agregar un segmento justo detrás de la cola</translation>
    </message>
    <message>
        <source>Room for an apple, but no luck this tick</source>
        <translation>Cabe otra manzana, pero no hubo suerte</translation>
    </message>
    <message>
        <source>Or, with luck, look for a free spot</source>
        <translation>O, con suerte, buscar un lugar libre</translation>
    </message>
    <message>
        <source>Too many tries: give up</source>
        <translation>Demasiados intentos: rendirse</translation>
    </message>
    <message>
        <source>Try {i} is too near the snake as well. The search gives up for this tick, so that a full board cannot freeze the game.</source>
        <translation>El intento {i} también queda muy cerca de la serpiente. La búsqueda se rinde por este tic, para que un tablero lleno no congele el juego.</translation>
    </message>
    <message>
        <source>Free: put the apple there</source>
        <translation>Libre: poner ahí la manzana</translation>
    </message>
    <message>
        <source>Then the game ends</source>
        <translation>Entonces termina el juego</translation>
    </message>
    <message>
        <source>Or, in practice, it is only marked</source>
        <translation>O, en práctica, solo se marca</translation>
    </message>
    <message>
        <source>Test the head&apos;s end against the wall</source>
        <translation>Probar el final de la cabeza contra la pared</translation>
    </message>
    <message>
        <source>Within the limits: safe</source>
        <translation>Dentro de los límites: a salvo</translation>
    </message>
    <message>
        <source>Past a limit: a hit</source>
        <translation>Fuera de un límite: choque</translation>
    </message>
    <message>
        <source>Test the head against each segment but the neck</source>
        <translation>Probar la cabeza contra cada segmento, salvo el cuello</translation>
    </message>
    <message>
        <source>Parallel: they never cross</source>
        <translation>Paralelos: nunca se cruzan</translation>
    </message>
    <message>
        <source>Segment {i} is parallel to the head. Their lines have no single meeting point, so there is no s or t, and no bite.</source>
        <translation>El segmento {i} es paralelo a la cabeza. Sus rectas no tienen un único punto de encuentro, así que no hay s ni t, ni mordida.</translation>
    </message>
    <message>
        <source>s or t is outside 0 to 1: a miss</source>
        <translation>s o t está fuera de 0 a 1: no se muerde</translation>
    </message>
    <message>
        <source>The lines meet at s = {s} along segment {i} and t = {t} along the head. A bite needs both between 0 and 1, so this is a miss.</source>
        <translation>Las rectas se encuentran en s = {s} del segmento {i} y t = {t} de la cabeza. Para morderse, ambos deben estar entre 0 y 1, así que no se muerde.</translation>
    </message>
    <message>
        <source>The lines meet at s = {s} along segment {i} and t = {t} along the head. Both are between 0 and 1, so the segments cross.</source>
        <translation>Las rectas se encuentran en s = {s} del segmento {i} y t = {t} de la cabeza. Ambos están entre 0 y 1, así que los segmentos se cruzan.</translation>
    </message>
    <message>
        <source>The snake bit its own segment {i}, with s = {s} and t = {t}. The game and the tick end here.</source>
        <translation>La serpiente mordió su propio segmento {i}, con s = {s} y t = {t}. El juego y el tic terminan aquí.</translation>
    </message>
    <message>
        <source>The snake bit its own segment {i}, with s = {s} and t = {t}. This is practice, so the place is marked and the game goes on.</source>
        <translation>La serpiente mordió su propio segmento {i}, con s = {s} y t = {t}. Es práctica, así que el lugar se marca y el juego sigue.</translation>
    </message>
    <message>
        <source>Aim: is the target inside the arrival box?</source>
        <translation>Apuntar: ¿está el objetivo en la caja de llegada?</translation>
    </message>
    <message>
        <source>The head has reached this target, so it no longer turns. It keeps θ = {θ} rad until there is a new one.</source>
        <translation>La cabeza ya alcanzó este objetivo, así que deja de girar. Mantiene θ = {θ} rad hasta que haya uno nuevo.</translation>
    </message>
    <message>
        <source>Or, in practice, rest at the target</source>
        <translation>O, en práctica, descansar en el objetivo</translation>
    </message>
    <message>
        <source>Drag each segment, from neck to tail</source>
        <translation>Arrastrar cada segmento, del cuello a la cola</translation>
    </message>
    <message>
        <source>A dot that shows the speed</source>
        <translation>Un punto que muestra la velocidad</translation>
    </message>
    <message>
        <source>An apple&apos;s shine</source>
        <translation>El brillo de una manzana</translation>
    </message>
    <message>
        <source>An apple&apos;s leaf</source>
        <translation>La hoja de una manzana</translation>
    </message>
    <message>
        <source>The tongue</source>
        <translation>La lengua</translation>
    </message>
    <message>
        <source>An eye</source>
        <translation>Un ojo</translation>
    </message>
    <message>
        <source>A pupil</source>
        <translation>Una pupila</translation>
    </message>
    <message>
        <source>The head&apos;s end is at x = {x}, heading right. Every tick it moves {=v} pixels, with L = {L} and k = {k}. It hits the wall once x is over {far}. How many ticks does that take?</source>
        <translation>El final de la cabeza está en x = {x} y va a la derecha. En cada tic avanza {=v} píxeles, con L = {L} y k = {k}. Choca con la pared cuando x pasa de {far}. ¿Cuántos tics tarda?</translation>
    </message>
    <message>
        <source>After that many ticks x is still under {far}. Round up.</source>
        <translation>Tras esos tics, x todavía es menor que {far}. Redondea hacia arriba.</translation>
    </message>
    <message>
        <source>The head moves {=v} in a tick, not its whole length.</source>
        <translation>La cabeza avanza {=v} en un tic, no todo su largo.</translation>
    </message>
    <message>
        <source>Divide the distance to {far} by the distance of one tick.</source>
        <translation>Divide la distancia hasta {far} entre el avance de un tic.</translation>
    </message>
    <message>
        <source>{v=}; ({far} − {x}) / {v} = {part}, rounded up: {ticks}</source>
        <translation>{v=}; ({far} − {x}) / {v} = {part}, redondeado hacia arriba: {ticks}</translation>
    </message>
    <message>
        <source>The body gets only {=P}, not the whole life.</source>
        <translation>El cuerpo solo recibe {=P}, no toda la vida.</translation>
    </message>
    <message>
        <source>{P=}; {P} + {whole} = {score}; {n_2=}</source>
        <translation>{P=}; {P} + {whole} = {score}; {n_2=}</translation>
    </message>
    <message>
        <source>Build a snake of {n} segments that is {ℓ} pixels long and moves {v} pixels a tick. Its length is {=ℓ} and its speed is {=v}.</source>
        <translation>Arma una serpiente de {n} segmentos que mida {ℓ} píxeles y avance {v} píxeles por tic. Su largo es {=ℓ} y su velocidad es {=v}.</translation>
    </message>
    <message>
        <source>L = {ℓ} / {n} = {L}; k = {L} / {v} = {k}</source>
        <translation>L = {ℓ} / {n} = {L}; k = {L} / {v} = {k}</translation>
    </message>
    <message>
        <source>Now the length: {=ℓ} must come to {ℓ}.</source>
        <translation>Ahora el largo: {=ℓ} debe dar {ℓ}.</translation>
    </message>
    <message>
        <source>Now the speed: {=v} must come to {v}. A larger k is slower.</source>
        <translation>Ahora la velocidad: {=v} debe dar {v}. Con una k mayor va más lento.</translation>
    </message>
    <message>
        <source>x = {E_x=}; y = {E_y=}</source>
        <translation>x = {E_x=}; y = {E_y=}</translation>
    </message>
    <message>
        <source>Behind the neck, any joint that is closer than {reach} to an apple eats it, for part of its life.</source>
        <translation>Detrás del cuello, una articulación a menos de {reach} de una manzana se la come, por una parte de su vida.</translation>
    </message>
    <message>
        <source>The body&apos;s nearest joint, at {J}, is {d} from the apple at {A}. That is not under {reach}, so the apple stays.</source>
        <translation>La articulación más cercana del cuerpo, en {J}, está a {d} de la manzana en {A}. No es menos de {reach}, así que la manzana se queda.</translation>
    </message>
    <message>
        <source>A joint is only {d} from the apple, under {reach}. The body eats it for {P=} points.</source>
        <translation>Una articulación está a solo {d} de la manzana, menos de {reach}. El cuerpo se la come por {P=} puntos.</translation>
    </message>
    <message>
        <source>Each apple loses 1 of its life. Then the head eats any that is closer than {reach} to its end, at {J}.</source>
        <translation>Cada manzana pierde 1 de vida. Luego la cabeza come las que estén a menos de {reach} de su final, en {J}.</translation>
    </message>
    <message>
        <source>The life of the apple at {A} has run down to 0, so it goes, uneaten.</source>
        <translation>La vida de la manzana en {A} llegó a 0, así que desaparece sin que nadie la coma.</translation>
    </message>
    <message>
        <source>The apple at {A} is down to a life of {h}. It is {d} from the head&apos;s end, not under {reach}, so it stays.</source>
        <translation>A la manzana en {A} le queda {h} de vida. Está a {d} del final de la cabeza, no a menos de {reach}, así que se queda.</translation>
    </message>
    <message>
        <source>The head&apos;s end is only {d} from the apple, under {reach}. The head eats it, and the score grows by its whole life: {h}.</source>
        <translation>El final de la cabeza está a solo {d} de la manzana, menos de {reach}. La cabeza se la come y suma al puntaje toda la vida que le quedaba: {h}.</translation>
    </message>
    <message>
        <source>Apples on the board: {n_A} of {N}. The random number {u:4} is not under {p}, so none appears in this tick.</source>
        <translation>Manzanas en el tablero: {n_A} de {N}. El número al azar {u:4} no es menor que {p}, así que no aparece ninguna en este tic.</translation>
    </message>
    <message>
        <source>Apples on the board: {n_A} of {N}. The random number {u:4} is under {p}, so a new apple needs a free spot.</source>
        <translation>Manzanas en el tablero: {n_A} de {N}. El número al azar {u:4} es menor que {p}, así que una manzana nueva necesita un lugar libre.</translation>
    </message>
    <message>
        <source>Try {i}: {A} is only {d} from a joint. An apple there would be eaten at once, so another spot is drawn.</source>
        <translation>Intento {i}: {A} está a solo {d} de una articulación. Ahí la serpiente se la comería al instante, así que se sortea otro lugar.</translation>
    </message>
    <message>
        <source>Try {i}: {A} is {d} from the nearest joint, at least {reach}. An apple appears there, with a life of {T}.</source>
        <translation>Intento {i}: {A} está a {d} de la articulación más cercana, al menos {reach}. Ahí aparece una manzana, con {T} de vida.</translation>
    </message>
    <message>
        <source>The next apple</source>
        <translation>La próxima manzana</translation>
    </message>
    <message>
        <source>The body&apos;s radius round its centre line</source>
        <translation>El radio del cuerpo desde su línea central</translation>
    </message>
    <message>
        <source>The head&apos;s new angle, in radians</source>
        <translation>El nuevo ángulo de la cabeza, en radianes</translation>
    </message>
    <message>
        <source>θ₀: its old angle; q: 1 once it has arrived, and 0 before</source>
        <translation>θ₀: su ángulo anterior; q: 1 si ya llegó, y 0 si no</translation>
    </message>
    <message>
        <source>x, y: the start of segment i; G: its goal</source>
        <translation>x, y: el inicio del segmento i; G: su meta</translation>
    </message>
    <message>
        <source>Where the two lines meet</source>
        <translation>Dónde se encuentran las dos rectas</translation>
    </message>
    <message>
        <source>a: the head; b: the segment; c: from start to start</source>
        <translation>a: la cabeza; b: el segmento; c: de inicio a inicio</translation>
    </message>
    <message>
        <source>A: the apple; J: a joint, or the head&apos;s end</source>
        <translation>A: la manzana; J: una articulación, o el final de la cabeza</translation>
    </message>
    <message>
        <source>Points, if the body eats the apple</source>
        <translation>Puntos, si el cuerpo come la manzana</translation>
    </message>
    <message>
        <source>h: the life that it has left</source>
        <translation>h: la vida que le queda</translation>
    </message>
    <message>
        <source>A new apple&apos;s life, in seconds</source>
        <translation>La vida de una manzana nueva, en segundos</translation>
    </message>
    <message>
        <source>n₁: segments before; a: apples eaten</source>
        <translation>n₁: segmentos que tenía; a: manzanas comidas</translation>
    </message>
    <message>
        <source>Is there room for another apple?</source>
        <translation>¿Cabe otra manzana?</translation>
    </message>
    <message>
        <source>The head&apos;s end is at ({E_x}, {E_y}). Both numbers must stay between {m} and {far}.</source>
        <translation>El final de la cabeza está en ({E_x}, {E_y}). Los dos números deben quedar entre {m} y {far}.</translation>
    </message>
    <message>
        <source>Both {E_x} and {E_y} lie between {m} and {far}, so the head is clear of the wall.</source>
        <translation>Tanto {E_x} como {E_y} están entre {m} y {far}, así que la cabeza no toca la pared.</translation>
    </message>
    <message>
        <source>({E_x}, {E_y}) is not within {m} to {far} on both axes: the head is in the wall.</source>
        <translation>({E_x}, {E_y}) se sale del rango de {m} a {far} en algún eje: la cabeza está en la pared.</translation>
    </message>
    <message>
        <source>The snake hit the wall at ({E_x}, {E_y}). The game and the tick end here, so no apple can be scored any more.</source>
        <translation>La serpiente chocó con la pared en ({E_x}, {E_y}). El juego y el tic terminan aquí, así que ya no cuenta ninguna manzana.</translation>
    </message>
    <message>
        <source>The snake hit the wall at ({E_x}, {E_y}). This is practice, so the place is marked and the game goes on.</source>
        <translation>La serpiente chocó con la pared en ({E_x}, {E_y}). Es práctica, así que el lugar se marca y el juego sigue.</translation>
    </message>
    <message>
        <source>The head runs from {S} to {E}. Does it cross the body? The neck always touches it, so testing starts at segment {first}.</source>
        <translation>La cabeza va de {S} a {E}. ¿Cruza el cuerpo? El cuello siempre la toca, así que se prueba desde el segmento {first}.</translation>
    </message>
    <message>
        <source>Almost parallel: they meet elsewhere</source>
        <translation>Casi paralelos: se encuentran en otra parte</translation>
    </message>
    <message>
        <source>{what}: the pixel&apos;s centre, {centre}, is {d} from the point {from}.</source>
        <translation>{what}: el centro del píxel, {centre}, está a {d} del punto {from}.</translation>
    </message>
    <message>
        <source>{what}: the pixel&apos;s centre, {centre}, is {d} from the line between {from} and {to}.</source>
        <translation>{what}: el centro del píxel, {centre}, está a {d} de la línea entre {from} y {to}.</translation>
    </message>
    <message>
        <source>The radius is {radius}, and the soft edge ends at {rim}, so the colour {colour} covers only {rim} − {d} = {part} of it.</source>
        <translation>El radio es {radius} y el borde suave termina en {rim}, así que el color {colour} solo cubre {rim} − {d} = {part} del píxel.</translation>
    </message>
    <message>
        <source>That is well within the radius of {radius}, so the colour {colour} covers all of it.</source>
        <translation>Queda bien dentro del radio de {radius}, así que el color {colour} lo cubre entero.</translation>
    </message>
    <message>
        <source>The paint is see-through, with an alpha of {α}.</source>
        <translation>La pintura es translúcida, con un alfa de {α}.</translation>
    </message>
    <message>
        <source>{what}: the colour {colour} goes on every pixel within {radius} of {place}.</source>
        <translation>{what}: el color {colour} va en cada píxel que esté a no más de {radius} desde {place}.</translation>
    </message>
    <message>
        <source>the point {from}</source>
        <translation>el punto {from}</translation>
    </message>
    <message>
        <source>the line between {from} and {to}</source>
        <translation>la línea entre {from} y {to}</translation>
    </message>
    <message>
        <source>Draw the ground, then all that lies on it</source>
        <translation>Dibujar el suelo, y luego todo lo que hay encima</translation>
    </message>
    <message>
        <source>A ready picture of the ground is copied over all {side}×{side} pixels. That wipes out the last frame.</source>
        <translation>Una imagen ya hecha del suelo se copia sobre los {side}×{side} píxeles. Así se borra el fotograma anterior.</translation>
    </message>
    <message>
        <source>The ground: pixel {pixel} of a ready picture of tiles is copied here.</source>
        <translation>El suelo: aquí se copia el píxel {pixel} de una imagen de baldosas ya hecha.</translation>
    </message>
    <message>
        <source>The wall fills the outer {thickness} px on each side.</source>
        <translation>La pared ocupa los {thickness} px exteriores de cada lado.</translation>
    </message>
    <message>
        <source>The wall: the pixel&apos;s centre is {d} from the edge of the board, within the wall&apos;s thickness of {thickness}.</source>
        <translation>La pared: el centro del píxel está a {d} del borde del tablero, dentro del grosor de la pared, que es {thickness}.</translation>
    </message>
    <message>
        <source>Each segment, from tail to head</source>
        <translation>Cada segmento, de la cola a la cabeza</translation>
    </message>
    <message>
        <source>A bead on its start</source>
        <translation>Una perla en su inicio</translation>
    </message>
    <message>
        <source>The bead of segment {i}</source>
        <translation>La perla del segmento {i}</translation>
    </message>
    <message>
        <source>Each apple</source>
        <translation>Cada manzana</translation>
    </message>
    <message>
        <source>The game is over, so the end card fills {rect} pixels from the corner {corner}.</source>
        <translation>El juego terminó, así que la tarjeta final ocupa {rect} píxeles desde la esquina {corner}.</translation>
    </message>
    <message>
        <source>The apples&apos; lives and the score</source>
        <translation>La vida de las manzanas y el puntaje</translation>
    </message>
    <message>
        <source>{what}: {number} is written from the corner {corner}, in dots of {scale}×{scale} pixels.</source>
        <translation>{what}: se escribe {number} desde la esquina {corner}, con puntos de {scale}×{scale} píxeles.</translation>
    </message>
    <message>
        <source>{what}: {number} is written from the corner {corner}, in dots of {scale}×{scale} pixels. This pixel is in dot {dot}, which is lit.</source>
        <translation>{what}: se escribe {number} desde la esquina {corner}, con puntos de {scale}×{scale} píxeles. Este píxel está en el punto {dot}, que va encendido.</translation>
    </message>
    <message>
        <source>The head&apos;s start moves {v=} px along the head, to {start}. The neck is left behind for a moment.</source>
        <translation>El inicio de la cabeza avanza {v=} px en su dirección, hasta {start}. El cuello se queda atrás por un momento.</translation>
    </message>
    <message>
        <source>The head now starts at {lead}. Segments 1 to {last} follow in turn, each after the one ahead of it.</source>
        <translation>La cabeza ahora empieza en {lead}. Los segmentos 1 a {last} la siguen por turno, cada uno tras el de adelante.</translation>
    </message>
    <message>
        <source>Segment {i} turns about its own start to face the start of segment {j}. Its angle becomes {θ_i=} rad.</source>
        <translation>El segmento {i} gira sobre su propio inicio para mirar al inicio del segmento {j}. Su ángulo pasa a ser {θ_i=} rad.</translation>
    </message>
    <message>
        <source>Segment {i} slides until its end is on {goal}. It cannot stretch, so its start is L = {L} behind, at ({x′_i}, {y′_i}).</source>
        <translation>El segmento {i} se desliza hasta que su final queda en {goal}. No se estira, así que su inicio queda L = {L} atrás, en ({x′_i}, {y′_i}).</translation>
    </message>
    <message>
        <source>Apples eaten in this tick: {a}. Each adds {g} to the chain, which goes from {n_1} to {n_2} segments.</source>
        <translation>Manzanas comidas en este tic: {a}. Cada una agrega {g} a la cadena, que pasa de {n_1} a {n_2} segmentos.</translation>
    </message>
    <message>
        <source>New segment {i} copies the tail&apos;s angle, {θ_i} rad, and starts L = {L} behind it, at ({x′_i}, {y′_i}). Now it is the tail.</source>
        <translation>El nuevo segmento {i} copia el ángulo de la cola, {θ_i} rad, y empieza L = {L} detrás de ella, en ({x′_i}, {y′_i}). Ahora él es la cola.</translation>
    </message>
    <message>
        <source>Not there yet, so the head faces the target. Its angle was {θ_0}, and is now θ = {θ} rad. Its end is at ({E_x}, {E_y}).</source>
        <translation>Aún no llega, así que la cabeza mira al objetivo. Su ángulo era {θ_0}, y ahora es θ = {θ} rad. Su final queda en ({E_x}, {E_y}).</translation>
    </message>
    <message>
        <source>A dot on the edge of the head&apos;s reach</source>
        <translation>Un punto del borde del alcance de la cabeza</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>El doble de rápido</translation>
    </message>
    <message>
        <source>The other snake goes twice as fast as yours. Keep up with it, whatever L and k are.</source>
        <translation>La otra serpiente va el doble de rápido que la tuya. Ve a su ritmo, valgan lo que valgan L y k.</translation>
    </message>
    <message>
        <source>v is how many pixels the head moves in a tick.</source>
        <translation>v es cuántos píxeles avanza la cabeza en un tic.</translation>
    </message>
    <message>
        <source>A number in front of a letter multiplies it: 3L is three times L.</source>
        <translation>Un número delante de una letra la multiplica: 3L es tres veces L.</translation>
    </message>
    <message>
        <source>Mend the aim</source>
        <translation>Arregla la puntería</translation>
    </message>
    <message>
        <source>This snake should head for the crosshair, but it goes down when it should go right, and left when it should go up.</source>
        <translation>Esta serpiente debería ir hacia la mira, pero baja cuando debe ir a la derecha, y va a la izquierda cuando debe subir.</translation>
    </message>
    <message>
        <source>It mixes up across and down.</source>
        <translation>Confunde lo horizontal con lo vertical.</translation>
    </message>
    <message>
        <source>Which of its two numbers does atan2 want first?</source>
        <translation>¿Cuál de sus dos números pide primero atan2?</translation>
    </message>
    <message>
        <source>Swap dx and dy.</source>
        <translation>Intercambia dx y dy.</translation>
    </message>
    <message>
        <source>Mend the square mouth</source>
        <translation>Arregla la boca cuadrada</translation>
    </message>
    <message>
        <source>The snake should reach 40 pixels each way, in a square. But it also eats apples far to the left, and far above.</source>
        <translation>La serpiente debería alcanzar 40 píxeles hacia cada lado, en un cuadrado. Pero también come manzanas muy a la izquierda y muy arriba.</translation>
    </message>
    <message>
        <source>For an apple 200 pixels to the left, x is −200. Is that less than 40?</source>
        <translation>Para una manzana 200 píxeles a la izquierda, x vale −200. ¿Es eso menor que 40?</translation>
    </message>
    <message>
        <source>Only the size of x and y should count, and not their sign.</source>
        <translation>Solo debe contar el tamaño de x y de y, no su signo.</translation>
    </message>
    <message>
        <source>abs takes away a minus sign. Both tests need it.</source>
        <translation>abs quita el signo menos. Las dos pruebas lo necesitan.</translation>
    </message>
    <message>
        <source>Brakes</source>
        <translation>Frenos</translation>
    </message>
    <message>
        <source>Go at 5 pixels a tick, but brake over the last 100 pixels: there the speed falls in a straight line, to 0 at d = 0.</source>
        <translation>Ve a 5 píxeles por tic, pero frena en los últimos 100 píxeles: ahí la velocidad baja en línea recta, hasta 0 en d = 0.</translation>
    </message>
    <message>
        <source>The plot has two straight parts. Find a formula for each.</source>
        <translation>La gráfica tiene dos tramos rectos. Busca una fórmula para cada uno.</translation>
    </message>
    <message>
        <source>On the slope, d = 100 gives 5 and d = 40 gives 2. What is d divided by?</source>
        <translation>En la rampa, d = 100 da 5 y d = 40 da 2. ¿Entre cuánto se divide d?</translation>
    </message>
    <message>
        <source>min takes the smaller of two speeds: min(5; d / …).</source>
        <translation>min elige la menor de dos velocidades: min(5; d / …).</translation>
    </message>
    <message>
        <source>A backbone</source>
        <translation>Una columna vertebral</translation>
    </message>
    <message>
        <source>No joint may bend more than 10°. Each segment takes the angle a if it can, and otherwise turns 10° from θ_j towards a, the shorter way round.</source>
        <translation>Ninguna articulación puede doblarse más de 10°. Cada segmento toma el ángulo a si puede; si no, gira 10° desde θ_j hacia a, por el lado más corto.</translation>
    </message>
    <message>
        <source>The bend is b = a − θ_j. Limit it with clamp, and add it to θ_j.</source>
        <translation>El doblez es b = a − θ_j. Limítalo con clamp y súmalo a θ_j.</translation>
    </message>
    <message>
        <source>Heading left, angles jump from π to −π, so a small bend can look like nearly a whole turn.</source>
        <translation>Al ir a la izquierda, los ángulos saltan de π a −π, así que un doblez pequeño puede parecer casi una vuelta entera.</translation>
    </message>
    <message>
        <source>atan2(sin(b); cos(b)) is the same bend, between −π and π. Clamp that between −10° and 10°.</source>
        <translation>atan2(sin(b); cos(b)) es el mismo doblez, entre −π y π. Limita eso entre −10° y 10°.</translation>
    </message>
    <message>
        <source>a creature of your own</source>
        <translation>tu propia criatura</translation>
    </message>
    <message>
        <source>Turn the snake into another creature: an eel, a caterpillar, a dragon. Decide how it moves, eats and grows. Then take it home, and let a friend play.</source>
        <translation>Convierte la serpiente en otra criatura: una anguila, una oruga, un dragón. Decide cómo se mueve, come y crece. Luego llévatela a casa e invita a alguien a jugar.</translation>
    </message>
    <message>
        <source>A friend can guess the creature from the way it moves.</source>
        <translation>Otra persona puede adivinar la criatura por cómo se mueve.</translation>
    </message>
    <message>
        <source>At least two rules are yours, and one number has a slider.</source>
        <translation>Al menos dos reglas son tuyas, y un número tiene deslizador.</translation>
    </message>
    <message>
        <source>With Practice off, you can eat five apples in one game.</source>
        <translation>Sin Práctica, puedes comer cinco manzanas en una partida.</translation>
    </message>
    <message>
        <source>You can explain one tick of its head, with the numbers.</source>
        <translation>Puedes explicar un tic de su cabeza, con los números.</translation>
    </message>
    <message>
        <source>Behind the neck, the joint nearest to each apple tries to eat it, for part of its life. Your rule decides, with H = 0.</source>
        <translation>Detrás del cuello, la articulación más cercana a cada manzana intenta comerla, por parte de su vida. Tu regla decide, con H = 0.</translation>
    </message>
    <message>
        <source>Out of the body&apos;s reach</source>
        <translation>Fuera del alcance del cuerpo</translation>
    </message>
    <message>
        <source>The body&apos;s nearest joint, at {J}, is {d} from the apple at {A}. Your rule says no, so the apple stays.</source>
        <translation>La articulación más cercana, en {J}, está a {d} de la manzana en {A}. Tu regla dice que no, así que la manzana se queda.</translation>
    </message>
    <message>
        <source>Within reach: score part of its life</source>
        <translation>Al alcance: suma parte de su vida</translation>
    </message>
    <message>
        <source>The nearest joint is {d} from the apple, and your rule says yes. The body eats it for {P=} points.</source>
        <translation>La articulación más cercana está a {d} de la manzana, y tu regla dice que sí. El cuerpo la come por {P=} puntos.</translation>
    </message>
    <message>
        <source>Each apple loses 1 of its life. Then the head&apos;s end, at {J}, tries to eat it. Your rule decides, with H = 1.</source>
        <translation>Cada manzana pierde 1 de vida. Luego el final de la cabeza, en {J}, intenta comerla. Tu regla decide, con H = 1.</translation>
    </message>
    <message>
        <source>Out of the head&apos;s reach</source>
        <translation>Fuera del alcance de la cabeza</translation>
    </message>
    <message>
        <source>The apple at {A} is down to a life of {h}. It is {d} from the head&apos;s end, and your rule says no, so it stays.</source>
        <translation>A la manzana en {A} le queda {h} de vida. Está a {d} del final de la cabeza, y tu regla dice que no, así que se queda.</translation>
    </message>
    <message>
        <source>Within reach: score all of its life</source>
        <translation>Al alcance: suma toda su vida</translation>
    </message>
    <message>
        <source>The head&apos;s end is {d} from the apple, and your rule says yes. The head eats it, and the score grows by its whole life: {h}.</source>
        <translation>El final de la cabeza está a {d} de la manzana, y tu regla dice que sí. La cabeza la come y suma toda su vida: {h}.</translation>
    </message>
    <message>
        <source>Within the snake&apos;s reach: try again</source>
        <translation>Al alcance de la serpiente: otro intento</translation>
    </message>
    <message>
        <source>Try {i}: {A} is {d} from the nearest joint. By your rule an apple there would be eaten at once, so another spot is drawn.</source>
        <translation>Intento {i}: {A} está a {d} de la articulación más cercana. Según tu regla, una manzana ahí se comería enseguida, así que se sortea otro lugar.</translation>
    </message>
    <message>
        <source>By your rule, try {i} is within reach as well. The search gives up for this tick, so that the game cannot freeze.</source>
        <translation>Según tu regla, el intento {i} también queda al alcance. La búsqueda se rinde en este tic, para que el juego no se congele.</translation>
    </message>
    <message>
        <source>Try {i}: {A} is {d} from the nearest joint, and out of reach by your rule. An apple appears there, with a life of {T}.</source>
        <translation>Intento {i}: {A} está a {d} de la articulación más cercana, fuera de alcance según tu regla. Ahí aparece una manzana, con {T} de vida.</translation>
    </message>
    <message>
        <source>A dragged segment&apos;s angle, in radians</source>
        <translation>Ángulo de un segmento arrastrado, en radianes</translation>
    </message>
    <message>
        <source>Is the apple within reach?</source>
        <translation>¿Está la manzana al alcance?</translation>
    </message>
    <message>
        <source>The guiding dots and the target</source>
        <translation>Los puntos de guía y el objetivo</translation>
    </message>
    <message>
        <source>Not yet: aim the head</source>
        <translation>Todavía no: orienta la cabeza</translation>
    </message>
    <message>
        <source>Not there yet. The head&apos;s angle was {θ_0}, and your rule makes it θ = {θ} rad. Its end is at ({E_x}, {E_y}).</source>
        <translation>Aún no llega. El ángulo de la cabeza era {θ_0}, y tu regla da θ = {θ} rad. Su final está en ({E_x}, {E_y}).</translation>
    </message>
    <message>
        <source>Arrived: settle the head&apos;s angle</source>
        <translation>Llegó: decide el ángulo de la cabeza</translation>
    </message>
    <message>
        <source>The head has reached this target, so q = 1. Its angle was {θ_0}, and your rule makes it θ = {θ} rad.</source>
        <translation>La cabeza ya llegó a este objetivo, así que q = 1. Su ángulo era {θ_0}, y tu regla da θ = {θ} rad.</translation>
    </message>
    <message>
        <source>Advance the head</source>
        <translation>Avanza la cabeza</translation>
    </message>
    <message>
        <source>Your rule gives v = {v=}. The head&apos;s start moves that many px along the head, to {start}.</source>
        <translation>Tu regla da v = {v=}. El inicio de la cabeza se mueve esos px a lo largo de ella, hasta {start}.</translation>
    </message>
    <message>
        <source>In practice the head rests at its target, so its start stays at {start}. In a real game it would keep moving.</source>
        <translation>En práctica la cabeza descansa en su objetivo, así que su inicio sigue en {start}. En una partida de verdad seguiría moviéndose.</translation>
    </message>
    <message>
        <source>Turn it about its own start</source>
        <translation>Gíralo sobre su propio inicio</translation>
    </message>
    <message>
        <source>Segment {i} turns about its own start. Your rule gives it the angle {θ_i=} rad.</source>
        <translation>El segmento {i} gira sobre su propio inicio. Tu regla le da el ángulo {θ_i=} rad.</translation>
    </message>
    <message>
        <source>Slide it until it joins the one ahead</source>
        <translation>Deslízalo hasta unirlo al de adelante</translation>
    </message>
    <message>
        <source>After a meal, work out the new length</source>
        <translation>Después de comer, calcula el nuevo largo</translation>
    </message>
    <message>
        <source>Apples eaten in this tick: {a}. The chain had {n_1} segments, and your rule makes that {n_2=}.</source>
        <translation>Manzanas comidas en este tic: {a}. La cadena tenía {n_1} segmentos, y tu regla da {n_2=}.</translation>
    </message>
    <message>
        <source>the seconds since the game began</source>
        <translation>los segundos desde que empezó la partida</translation>
    </message>
    <message>
        <source>the head&apos;s old angle; 0 is right, π/2 is down</source>
        <translation>el ángulo anterior de la cabeza; 0 es derecha, π/2 es abajo</translation>
    </message>
    <message>
        <source>how far the target is to the right</source>
        <translation>cuánto a la derecha está el objetivo</translation>
    </message>
    <message>
        <source>how far the target is down</source>
        <translation>cuánto más abajo está el objetivo</translation>
    </message>
    <message>
        <source>1 once it has arrived, and 0 before</source>
        <translation>1 cuando ya llegó, y 0 antes</translation>
    </message>
    <message>
        <source>the turn that would face the target, from −π to π</source>
        <translation>el giro que falta para mirar al objetivo, de −π a π</translation>
    </message>
    <message>
        <source>the head&apos;s new angle</source>
        <translation>el nuevo ángulo de la cabeza</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>Serpenteo</translation>
    </message>
    <message>
        <source>Wide turns</source>
        <translation>Giro lento</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>a segment&apos;s length</source>
        <translation>el largo de un segmento</translation>
    </message>
    <message>
        <source>the speed divisor</source>
        <translation>el divisor de velocidad</translation>
    </message>
    <message>
        <source>how far away the target is</source>
        <translation>la distancia al objetivo</translation>
    </message>
    <message>
        <source>pixels a tick, up to 100; below 0 is backwards</source>
        <translation>píxeles por tic, hasta 100; con menos de 0 retrocede</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Soft landing</source>
        <translation>Freno suave</translation>
    </message>
    <message>
        <source>Cha-cha</source>
        <translation>Vaivén</translation>
    </message>
    <message>
        <source>the x of the segment&apos;s start</source>
        <translation>la x del inicio del segmento</translation>
    </message>
    <message>
        <source>the y of the segment&apos;s start</source>
        <translation>la y del inicio del segmento</translation>
    </message>
    <message>
        <source>the x of its goal, where the one ahead starts</source>
        <translation>la x de su meta, donde empieza el de adelante</translation>
    </message>
    <message>
        <source>the y of its goal</source>
        <translation>la y de su meta</translation>
    </message>
    <message>
        <source>the angle of the segment ahead</source>
        <translation>el ángulo del segmento de adelante</translation>
    </message>
    <message>
        <source>its number; the neck is 1</source>
        <translation>su número; el cuello es el 1</translation>
    </message>
    <message>
        <source>the segment&apos;s new angle</source>
        <translation>el nuevo ángulo del segmento</translation>
    </message>
    <message>
        <source>Wavy</source>
        <translation>Ondulada</translation>
    </message>
    <message>
        <source>Stiff</source>
        <translation>Rígida</translation>
    </message>
    <message>
        <source>Curly tail</source>
        <translation>Cola rizada</translation>
    </message>
    <message>
        <source>the apple&apos;s x</source>
        <translation>la x de la manzana</translation>
    </message>
    <message>
        <source>the apple&apos;s y</source>
        <translation>la y de la manzana</translation>
    </message>
    <message>
        <source>the x of the head&apos;s end, or of the nearest joint</source>
        <translation>la x del final de la cabeza, o de la articulación más cercana</translation>
    </message>
    <message>
        <source>the y of that point</source>
        <translation>la y de ese punto</translation>
    </message>
    <message>
        <source>the apple&apos;s radius</source>
        <translation>el radio de la manzana</translation>
    </message>
    <message>
        <source>1 for the head, and 0 for the body</source>
        <translation>1 para la cabeza y 0 para el cuerpo</translation>
    </message>
    <message>
        <source>the life that the apple has left</source>
        <translation>la vida que le queda a la manzana</translation>
    </message>
    <message>
        <source>the head&apos;s angle</source>
        <translation>el ángulo de la cabeza</translation>
    </message>
    <message>
        <source>whether the apple is eaten</source>
        <translation>si se come la manzana</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Sonar</translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation>Linterna</translation>
    </message>
    <message>
        <source>the segments that it has</source>
        <translation>los segmentos que tiene</translation>
    </message>
    <message>
        <source>the growth per apple</source>
        <translation>el crecimiento por manzana</translation>
    </message>
    <message>
        <source>the apples eaten in this tick, at least 1</source>
        <translation>las manzanas comidas en este tic, al menos 1</translation>
    </message>
    <message>
        <source>the segments after the meal, from 2 to 5000</source>
        <translation>los segmentos después de comer, de 2 a 5000</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>Lottery</source>
        <translation>Lotería</translation>
    </message>
    <message>
        <source>Diet</source>
        <translation>Dieta</translation>
    </message>
    <message>
        <source>Lead the snake to the apples with the mouse or a finger. Keep clear of the wall and of your own body.</source>
        <translation>Guía la serpiente a las manzanas con el puntero o un dedo. Evita la pared y tu propio cuerpo.</translation>
    </message>
    <message>
        <source>Click or tap to play</source>
        <translation>Haz clic o toca para jugar</translation>
    </message>
    <message>
        <source>A segment starts at (x₀, y₀) = ({S_x}, {S_y}), is L = {L} long and has the angle θ = {θ:4} rad, so cos θ = {cos} and sin θ = {sin}. Where is its end? Use x = {=x} and y = {=y}, to one decimal.</source>
        <translation>Un segmento empieza en (x₀, y₀) = ({S_x}, {S_y}), mide L = {L} y tiene el ángulo θ = {θ:4} rad, así que cos θ = {cos} y sin θ = {sin}. ¿Dónde está su final? Usa x = {=x}, y = {=y}, con un decimal.</translation>
    </message>
    <message>
        <source>From the head&apos;s start to the target, dx = {dx} and dy = {dy}. The head has arrived once neither is further from 0 than L = {L}.</source>
        <translation>Del inicio de la cabeza al objetivo, dx = {dx} y dy = {dy}. La cabeza llega cuando ninguno se aleja de 0 más que L = {L}.</translation>
    </message>
    <message>
        <source>A snake has {n_1} segments and no points. Its body eats an apple of life h = {h}, worth {=P}, where halves go up. Its head eats one as it ages from {before} to {whole}, worth all that is left. Each apple adds {g} segments. What are the score and the number of segments now?</source>
        <translation>Una serpiente tiene {n_1} segmentos y 0 puntos. Su cuerpo come una manzana de vida h = {h}, que vale {=P}; las mitades van hacia arriba. Su cabeza come otra cuya vida acaba de bajar de {before} a {whole}, y vale todo lo que queda. Cada manzana agrega {g} segmentos. ¿Qué puntaje y cuántos segmentos tiene ahora?</translation>
    </message>
    <message>
        <source>Click or drag to lead the snake, or hold the arrow keys.</source>
        <translation>Guía a la serpiente: haz clic, arrastra o usa las flechas.</translation>
    </message>
    <message>
        <source>The apples</source>
        <translation>Las manzanas</translation>
    </message>
    <message>
        <source>Your own picture of an apple</source>
        <translation>Tu dibujo de la manzana</translation>
    </message>
    <message>
        <source>Your picture is drawn {w} px wide, with its centre at {centre}.</source>
        <translation>Tu dibujo se pinta con {w} px de ancho y el centro en {centre}.</translation>
    </message>
</context>
<context>
    <name>SpriteEditor</name>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Gotero</translation>
    </message>
    <message>
        <source>Takes the colour of a pixel</source>
        <translation>Toma el color de un píxel</translation>
    </message>
    <message>
        <source>The frame. Arrows move, and Space draws.</source>
        <translation>El fotograma. Muévete con las flechas y dibuja con Espacio.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Adds an empty frame</source>
        <translation>Añade un fotograma vacío</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Adds a copy of this frame</source>
        <translation>Añade una copia de este fotograma</translation>
    </message>
    <message>
        <source>Move the frame earlier</source>
        <translation>Mover el fotograma a la izquierda</translation>
    </message>
    <message>
        <source>Move the frame later</source>
        <translation>Mover el fotograma a la derecha</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Deletes this frame</source>
        <translation>Elimina este fotograma</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Shows the frame before, faintly</source>
        <translation>Muestra tenue el fotograma anterior</translation>
    </message>
    <message>
        <source>Start blank</source>
        <translation>Empezar en blanco</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Colour, as #RRGGBB</source>
        <translation>Color, como #RRGGBB</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Replaying the scene…</source>
        <translation>Reproduciendo la escena…</translation>
    </message>
    <message>
        <source>That does not happen here. Play, and make it happen.</source>
        <translation>Eso no ocurre aquí. Juega y haz que ocurra.</translation>
    </message>
    <message>
        <source>Work the covered result out. Then click it, or press H.</source>
        <translation>Calcula el resultado tapado. Luego haz clic en él o presiona H.</translation>
    </message>
    <message>
        <source>Answer with the sliders.</source>
        <translation>Responde con los deslizadores.</translation>
    </message>
    <message>
        <source>Give your answer on this figure.</source>
        <translation>Responde sobre esta figura.</translation>
    </message>
    <message>
        <source>Give your answer under the question.</source>
        <translation>Responde debajo de la pregunta.</translation>
    </message>
</context>
<context>
    <name>StudentDialog</name>
    <message>
        <source>Who is working?</source>
        <translation>¿Quién está trabajando?</translation>
    </message>
    <message>
        <source>Each name keeps its own scenes, progress and homework on this computer.</source>
        <translation>Cada nombre tiene sus propias escenas, su progreso y sus tareas en esta computadora.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nombre completo</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Number in the list</source>
        <translation>Número de lista</translation>
    </message>
    <message>
        <source>The work done so far is mine</source>
        <translation>El trabajo hecho hasta ahora es mío</translation>
    </message>
</context>
<context>
    <name>TaskEditor</name>
    <message>
        <source>What the stop asks</source>
        <translation>Qué pregunta la parada</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>Cuál</translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation>Opciones, una en cada línea</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>La opción correcta</translation>
    </message>
    <message>
        <source>The right number</source>
        <translation>El número correcto</translation>
    </message>
    <message>
        <source>How far off it may be</source>
        <translation>Cuánta diferencia se acepta</translation>
    </message>
    <message>
        <source>± 0</source>
        <translation>± 0</translation>
    </message>
    <message>
        <source>A good answer, for the key</source>
        <translation>Una buena respuesta, para la solución</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Your art</source>
        <translation>Tu dibujo</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Capas</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Place in the run</source>
        <translation>Posición en la partida</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>To the first tick</source>
        <translation>Ir al primer tic</translation>
    </message>
    <message>
        <source>Over: the next operation</source>
        <translation>Saltar: la operación siguiente</translation>
    </message>
    <message>
        <source>The previous operation</source>
        <translation>La operación anterior</translation>
    </message>
    <message>
        <source>Out: finish this operation or tick</source>
        <translation>Salir: terminar esta operación o este tic</translation>
    </message>
    <message>
        <source>Run to the next event</source>
        <translation>Ir al evento siguiente</translation>
    </message>
    <message>
        <source>Run to the previous event</source>
        <translation>Ir al evento anterior</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Previous tick</source>
        <translation>Tic anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Next tick</source>
        <translation>Tic siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>The next new kind of step</source>
        <translation>El siguiente tipo nuevo de paso</translation>
    </message>
    <message>
        <source>The previous new kind of step</source>
        <translation>El anterior tipo nuevo de paso</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
</context>
<context>
    <name>VotePanel</name>
    <message>
        <source>Count the hands for each choice.</source>
        <translation>Cuenta las manos levantadas en cada opción.</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>stop {number}</source>
        <translation>parada {number}</translation>
    </message>
    <message>
        <source>{minutes} min. Goal: {goal}
Usual mistake: {mistake}</source>
        <translation>{minutes} min. Objetivo: {goal}
Error frecuente: {mistake}</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Save the walkthrough</source>
        <translation>Guardar el recorrido</translation>
    </message>
    <message>
        <source>The walkthrough has changes that are not saved.</source>
        <translation>El recorrido tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>{lesson}. Page Down starts the walkthrough; Esc leaves.</source>
        <translation>{lesson}. Av Pág inicia el recorrido; Esc sale.</translation>
    </message>
    <message>
        <source>Save the lesson plan</source>
        <translation>Guardar el plan de clase</translation>
    </message>
    <message>
        <source>That was the last stop. Now it is your turn: try the exercises.</source>
        <translation>Esa fue la última parada. Ahora te toca a ti: prueba los ejercicios.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Pixelaula stopped before a walkthrough was saved.

“{title}”
Stops: {stops}</source>
        <translation>Pixelaula se cerró antes de guardar este recorrido.

«{title}»
Paradas: {stops}</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>Close the walkthrough</source>
        <translation>Cerrar el recorrido</translation>
    </message>
    <message>
        <source>Press “{number} / {count}” to go back to this stop.</source>
        <translation>Presiona «{number} / {count}» para volver a esta parada.</translation>
    </message>
</context>
<context>
    <name>WalkthroughEditor</name>
    <message>
        <source>Title of the walkthrough</source>
        <translation>Título del recorrido</translation>
    </message>
    <message>
        <source>Add the canvas as a stop</source>
        <translation>Agregar el lienzo como parada</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>Quitar la parada</translation>
    </message>
    <message>
        <source>Use this canvas</source>
        <translation>Usar este lienzo</translation>
    </message>
    <message>
        <source>Put the canvas as it is now in place of this stop&apos;s</source>
        <translation>Reemplazar el lienzo de esta parada por el actual</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Texto de la parada</translation>
    </message>
    <message>
        <source>The class predicts here</source>
        <translation>Aquí la clase predice</translation>
    </message>
    <message>
        <source>Goal (for your notes)</source>
        <translation>Objetivo (para tus notas)</translation>
    </message>
    <message>
        <source>Usual mistake (for your notes)</source>
        <translation>Error frecuente (para tus notas)</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Give it as homework…</source>
        <translation>Asignar como tarea…</translation>
    </message>
    <message>
        <source>Save the copy for students, which has no answers or notes</source>
        <translation>Guarda la copia para estudiantes, sin respuestas ni notas</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>&amp;Save the walkthrough</source>
        <translation>&amp;Guardar el recorrido</translation>
    </message>
    <message>
        <source>&amp;Save the scene…</source>
        <translation>&amp;Guardar la escena…</translation>
    </message>
    <message>
        <source>Your work is not being kept. Use File ▸ Save before you close the window. {cause}</source>
        <translation>Tu trabajo no se está guardando. Usa Archivo ▸ Guardar antes de cerrar la ventana. {cause}</translation>
    </message>
    <message>
        <source>Your latest work could not be kept, so closing would lose it. To save it elsewhere, cancel and use File ▸ Save.

{cause}</source>
        <translation>No se pudo guardar lo último que hiciste, y al cerrar se perdería. Para guardarlo en otro lugar, cancela y usa Archivo ▸ Guardar.

{cause}</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar de todos modos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>Work</name>
    <message>
        <source>Your scene</source>
        <translation>Tu escena</translation>
    </message>
    <message>
        <source>Made in an example</source>
        <translation>Hecho en un ejemplo</translation>
    </message>
    <message>
        <source>Looking for earlier work…</source>
        <translation>Buscando trabajos anteriores…</translation>
    </message>
    <message>
        <source>Nothing has been made in this lesson yet. What you make is kept by itself, and will be listed here.</source>
        <translation>Todavía no hay trabajos en esta lección. Lo que hagas se guarda solo y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Earlier work…</source>
        <translation>Trabajos anteriores…</translation>
    </message>
    <message>
        <source>Begin afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Keep as my scene</source>
        <translation>Usar como mi escena</translation>
    </message>
    <message>
        <source>Back to my scene</source>
        <translation>Volver a mi escena</translation>
    </message>
    <message>
        <source>This is your work from last time.</source>
        <translation>Esto es lo que hiciste la última vez.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Ctrl+Z brings back what you had made.</source>
        <translation>Ctrl+Z recupera lo que habías hecho.</translation>
    </message>
    <message>
        <source>More of your work lies later in time.</source>
        <translation>Parte de tu trabajo está más adelante en el tiempo.</translation>
    </message>
    <message>
        <source>My scene</source>
        <translation>Mi escena</translation>
    </message>
    <message>
        <source>What you made there is kept, in File ▸ Earlier work.</source>
        <translation>Lo que hiciste ahí quedó en Archivo ▸ Trabajos anteriores.</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de trabajo</translation>
    </message>
    <message>
        <source>Each variant is one page, ready for a black-and-white copier. The answer key is saved beside them, in a file of its own.</source>
        <translation>Cada variante ocupa una página, lista para fotocopiar en blanco y negro. La clave de respuestas se guarda en la misma carpeta, en un archivo aparte.</translation>
    </message>
    <message>
        <source>Four variants</source>
        <translation>Cuatro variantes</translation>
    </message>
    <message>
        <source>One for each student:</source>
        <translation>Una por estudiante:</translation>
    </message>
    <message>
        <source>Number of students</source>
        <translation>Número de estudiantes</translation>
    </message>
    <message>
        <source>Set number:</source>
        <translation>Número de tanda:</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Número de tanda</translation>
    </message>
    <message>
        <source>Another number gives other questions. They are not the ones that the Exercises tab shows.</source>
        <translation>Otro número da otras preguntas. No son las que aparecen en la pestaña Ejercicios.</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>Papel:</translation>
    </message>
</context>
</TS>
