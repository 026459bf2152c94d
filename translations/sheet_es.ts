<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Sheet</name>
    <message>
        <source>Start an empty atlas</source>
        <translation>Preparar un atlas vacío</translation>
    </message>
    <message>
        <source>The atlas is baked once for these settings. It starts as {w}×{h} transparent pixels, with room for every frame ({F} in all).</source>
        <translation>El atlas se genera una sola vez para estos ajustes. Empieza con {w}×{h} píxeles transparentes y lugar para cada fotograma ({F} en total).</translation>
    </message>
    <message>
        <source>Place the frame in the atlas</source>
        <translation>Colocar el fotograma en el atlas</translation>
    </message>
    <message>
        <source>Frame {i} is copied, unscaled, to the {w}×{h} rectangle at ({x}, {y}). The padding keeps it apart from its neighbours.</source>
        <translation>El fotograma {i} se copia, sin escalar, al rectángulo de {w}×{h} en ({x}, {y}). El relleno lo separa de sus vecinos.</translation>
    </message>
    <message>
        <source>Get the atlas ready to save</source>
        <translation>Preparar el atlas para guardarlo</translation>
    </message>
    <message>
        <source>The frames are in place. What is done to these {w}×{h} pixels now decides how clean they look in a game.</source>
        <translation>Los fotogramas ya están en su lugar. Lo que se haga ahora con estos {w}×{h} píxeles decide qué tan limpios se ven en un juego.</translation>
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
        <source>Transparent pixels now hold (255, 255, 255) with alpha 0. That white is unseen until a filter mixes it in.</source>
        <translation>Los píxeles transparentes ahora guardan (255, 255, 255) con alfa 0. Ese blanco no se ve hasta que un filtro lo mezcla.</translation>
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
        <source>At quality {q} the JPEG takes {n} bytes. The transparency is gone, and each 8×8 block is only roughly right.</source>
        <translation>Con calidad {q}, el JPEG ocupa {n} bytes. La transparencia se pierde y cada bloque de 8×8 queda solo aproximado.</translation>
    </message>
    <message>
        <source>Count the colours</source>
        <translation>Contar los colores</translation>
    </message>
    <message>
        <source>The number of different colours is {n}, against a budget of {B}.</source>
        <translation>La cantidad de colores distintos es {n}, y el límite es {B}.</translation>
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
        <source>Where the frame&apos;s left edge goes</source>
        <translation>Dónde va el borde izquierdo</translation>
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
        <source>Where the CSS animation must end</source>
        <translation>Dónde debe terminar la animación CSS</translation>
    </message>
    <message>
        <source>Pose the stick figure</source>
        <translation>Poner en pose la figura de palitos</translation>
    </message>
    <message>
        <source>Frame {i} of {F} shows the walk at the angle 2π·{i}/{F} = {φ} radians. That angle places the feet and the hands.</source>
        <translation>El fotograma {i} de {F} muestra la caminata en el ángulo 2π·{i}/{F} = {φ} radianes. Ese ángulo ubica los pies y las manos.</translation>
    </message>
    <message>
        <source>Find a knee by the law of cosines</source>
        <translation>Hallar una rodilla con la ley de cosenos</translation>
    </message>
    <message>
        <source>The ankle is {d:1} from the hip, and each bone is {a:1} long. By the law of cosines, the thigh turns {α} radians forwards.</source>
        <translation>El tobillo está a {d:1} de la cadera y cada hueso mide {a:1}. Por la ley de cosenos, el muslo gira {α} radianes hacia adelante.</translation>
    </message>
    <message>
        <source>Find an elbow the same way</source>
        <translation>Hallar un codo de la misma forma</translation>
    </message>
    <message>
        <source>The hand is {d:1} from the shoulder, and each bone is {a:1} long. By the law of cosines, the upper arm turns {α} radians backwards.</source>
        <translation>La mano está a {d:1} del hombro y cada hueso mide {a:1}. Por la ley de cosenos, el brazo gira {α} radianes hacia atrás.</translation>
    </message>
    <message>
        <source>Draw it smoothly, 4 times larger</source>
        <translation>Dibujarla suave, 4 veces más grande</translation>
    </message>
    <message>
        <source>The frame is {FR}×{FR}, but the figure is first drawn on {w}×{w} pixels. Its {n} parts go from the back to the front.</source>
        <translation>El fotograma mide {FR}×{FR}, pero la figura se dibuja primero en {w}×{w} píxeles. Sus {n} partes van de atrás hacia adelante.</translation>
    </message>
    <message>
        <source>Draw one part, with soft edges</source>
        <translation>Dibujar una parte, con bordes suaves</translation>
    </message>
    <message>
        <source>Part {k} is a round-ended line of radius {r:1}, from ({x0:0}, {y0:0}) to ({x1:0}, {y1:0}). It hides what was drawn behind it.</source>
        <translation>La parte {k} es una línea de puntas redondas y radio {r:1}, de ({x0:0}, {y0:0}) a ({x1:0}, {y1:0}). Tapa lo que se dibujó detrás.</translation>
    </message>
    <message>
        <source>Turn each 4×4 block into one cell</source>
        <translation>Convertir cada bloque de 4×4 en una celda</translation>
    </message>
    <message>
        <source>Each of the {FR}×{FR} cells looks at its 16 samples. It becomes solid if their mean coverage is at least {T}.</source>
        <translation>Cada una de las {FR}×{FR} celdas mira sus 16 muestras. Se vuelve sólida si su cobertura media es al menos {T}.</translation>
    </message>
    <message>
        <source>Covered enough: solid</source>
        <translation>Cobertura suficiente: sólida</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has coverage {c:3}, at least {T}: it is solid, with alpha 255 and the colour of most of its samples.</source>
        <translation>La celda ({x}, {y}) tiene cobertura {c:3}, al menos {T}: es sólida, con alfa 255 y el color más común entre sus muestras.</translation>
    </message>
    <message>
        <source>Covered too little: empty</source>
        <translation>Poca cobertura: vacía</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has coverage {c:3}, less than {T}: it stays empty, with alpha 0. There is nothing in between.</source>
        <translation>La celda ({x}, {y}) tiene cobertura {c:3}, menos que {T}: queda vacía, con alfa 0. No hay término medio.</translation>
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
        <source>There is nothing above cell ({x}, {y}), so the light reaches it: it takes its material&apos;s lightest colour.</source>
        <translation>No hay nada sobre la celda ({x}, {y}), así que le llega la luz: toma el color más claro de su material.</translation>
    </message>
    <message>
        <source>Nothing below: shade</source>
        <translation>Nada abajo: sombra</translation>
    </message>
    <message>
        <source>There is nothing below cell ({x}, {y}), so it is an underside: it takes its material&apos;s darkest colour.</source>
        <translation>No hay nada bajo la celda ({x}, {y}), así que es un borde inferior: toma el color más oscuro de su material.</translation>
    </message>
    <message>
        <source>Solid above and below: no change</source>
        <translation>Sólido arriba y abajo: no cambia</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has solid cells above and below it, so it keeps its material&apos;s own colour.</source>
        <translation>La celda ({x}, {y}) tiene celdas sólidas arriba y abajo, así que conserva el color base de su material.</translation>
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
        <source>Cell ({x}, {y}) is empty and touches the figure on {n} of its 4 sides: it becomes outline, dark purple rather than black.</source>
        <translation>La celda ({x}, {y}) está vacía y toca la figura en {n} de sus 4 lados: pasa a ser contorno, morado oscuro en vez de negro.</translation>
    </message>
    <message>
        <source>No solid neighbour: transparent</source>
        <translation>Sin vecinas sólidas: transparente</translation>
    </message>
    <message>
        <source>None of the 4 neighbours of cell ({x}, {y}) is solid, so it stays transparent.</source>
        <translation>Ninguna de las 4 vecinas de la celda ({x}, {y}) es sólida, así que sigue transparente.</translation>
    </message>
    <message>
        <source>A figure walks above its atlas of {w}×{h} pixels. It shows frame {i}, of 0 to {last}.</source>
        <translation>Una figura camina sobre su atlas de {w}×{h} píxeles. Se ve el fotograma {i}, de 0 a {last}.</translation>
    </message>
    <message>
        <source>The atlas in the making</source>
        <translation>El atlas en construcción</translation>
    </message>
    <message>
        <source>Frame {i}, at ({x}, {y}) of the atlas</source>
        <translation>El fotograma {i}, en ({x}, {y}) del atlas</translation>
    </message>
    <message>
        <source>The palette</source>
        <translation>La paleta</translation>
    </message>
    <message>
        <source>The background</source>
        <translation>El fondo</translation>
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
        <source>The sprite: frame {i}, copied from ({x}, {y}) of the atlas</source>
        <translation>El sprite: fotograma {i}, copiado de ({x}, {y}) del atlas</translation>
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
        <source>The clock is at {t:3} s, and the position is ({X}, {Y}). It keeps its decimals, so that slow movement is not lost.</source>
        <translation>El reloj marca {t:3} s y la posición es ({X}, {Y}). Conserva sus decimales para que no se pierda el movimiento lento.</translation>
    </message>
    <message>
        <source>Count the frames since the start</source>
        <translation>Contar los fotogramas desde el inicio</translation>
    </message>
    <message>
        <source>{t:3} s at {f} frames a second is {n}. Round down, divide by {F} and keep the remainder: frame {i}.</source>
        <translation>{t:3} s por {f} fotogramas por segundo da {n}. Redondea hacia abajo, divide entre {F} y quédate con el resto: fotograma {i}.</translation>
    </message>
    <message>
        <source>Or follow each frame&apos;s own duration</source>
        <translation>O seguir la duración de cada fotograma</translation>
    </message>
    <message>
        <source>The animation is {ms:0} ms into its loop of {D} ms. Adding up the durations, that moment belongs to frame {i}.</source>
        <translation>La animación lleva {ms:0} ms de su ciclo de {D} ms. Al sumar las duraciones, ese momento le toca al fotograma {i}.</translation>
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
        <source>The pivot ({p_x}, {p_y}) must land on the position ({X}, {Y}), so the frame&apos;s top-left corner goes to ({dx}, {dy}).</source>
        <translation>El pivote ({p_x}, {p_y}) debe caer en la posición ({X}, {Y}), así que la esquina superior izquierda va en ({dx}, {dy}).</translation>
    </message>
    <message>
        <source>Opaque: copy the colour</source>
        <translation>Opaco: copiar el color</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}). Alpha there is 255, so that colour replaces the background.</source>
        <translation>El píxel ({x}, {y}) lee el atlas en ({sx}, {sy}). Allí el alfa es 255, así que ese color reemplaza al fondo.</translation>
    </message>
    <message>
        <source>Partly transparent: mix</source>
        <translation>Semitransparente: mezclar</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}) and gets alpha {A}: it is mixed with the background. This is where a halo can appear.</source>
        <translation>El píxel ({x}, {y}) lee el atlas en ({sx}, {sy}) y obtiene alfa {A}: se mezcla con el fondo. Aquí es donde puede aparecer un halo.</translation>
    </message>
    <message>
        <source>Transparent: leave the background</source>
        <translation>Transparente: dejar el fondo</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}). Alpha there is 0, so the background stays.</source>
        <translation>El píxel ({x}, {y}) lee el atlas en ({sx}, {sy}). Allí el alfa es 0, así que el fondo queda igual.</translation>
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
        <source>{F}·{FR} + ({F} + 1)·{P} = {W} wide; {FR} + 2·{P} = {H} high.</source>
        <translation>{F}·{FR} + ({F} + 1)·{P} = {W} de ancho; {FR} + 2·{P} = {H} de alto.</translation>
    </message>
    <message>
        <source>This is part of an atlas with frames of FR = {FR} pixels and padding P = {P}. Frame i starts at x = P + i·(FR + P), y = P. Mark the top-left corner of frame {i}.</source>
        <translation>Esto es parte de un atlas con fotogramas de FR = {FR} píxeles y relleno P = {P}. El fotograma i empieza en x = P + i·(FR + P), y = P. Marca la esquina superior izquierda del fotograma {i}.</translation>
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
        <translation>Calcula primero x. Recuerda que y se cuenta hacia abajo desde el borde superior.</translation>
    </message>
    <message>
        <source>x = {P} + {i}·({FR} + {P}) = {x}; y = {P}.</source>
        <translation>x = {P} + {i}·({FR} + {P}) = {x}; y = {P}.</translation>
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
        <source>x = −{P} − {F}·({FR} + {P}) = −{end}.</source>
        <translation>x = −{P} − {F}·({FR} + {P}) = −{end}.</translation>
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
        <translation>Una caminata tiene F = {F} fotogramas y se reproduce a f = {f} fotogramas por segundo. ¿Cuál se ve en t = {t} s? Redondea t·f hacia abajo, divide entre F y quédate con el resto.</translation>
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
        <source>floor({t}·{f}) = {n}; {n} mod {F} = {i}.</source>
        <translation>floor({t}·{f}) = {n}; {n} mod {F} = {i}.</translation>
    </message>
    <message>
        <source>A walker&apos;s feet are at ({X}, {Y}). In its frame, the pivot is at ({px}, {py}). Where on the screen does the frame&apos;s top-left corner go? Use round(position) − pivot.</source>
        <translation>Los pies de un personaje están en ({X}, {Y}). En su fotograma, el pivote está en ({px}, {py}). ¿Dónde va la esquina superior izquierda del fotograma en la pantalla? Usa round(posición) − pivote.</translation>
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
        <translation>En la pantalla, y apunta hacia abajo: al subir, y disminuye.</translation>
    </message>
    <message>
        <source>Round the position first. Then subtract x from x, and y from y.</source>
        <translation>Primero redondea la posición. Luego resta por separado en x y en y.</translation>
    </message>
    <message>
        <source>dx = {rounded} − {px} = {dx}; dy = {Y} − {py} = {dy}.</source>
        <translation>dx = {rounded} − {px} = {dx}; dy = {Y} − {py} = {dy}.</translation>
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
</context>
</TS>
