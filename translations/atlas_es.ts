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
        <source>There is no picture to take.</source>
        <translation>No hay ninguna imagen que tomar.</translation>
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
        <source>Replace</source>
        <translation>Reemplazar</translation>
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
        <source>the atlas must have one picture; pack it without Multipack</source>
        <translation>el atlas debe tener una sola imagen; empácalo sin Multipack</translation>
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
</context>
<context>
    <name>SheetCommand</name>
    <message>
        <source>no lesson has a walker to bake; give an INPUT</source>
        <translation>ninguna lección tiene un caminante; indica un INPUT</translation>
    </message>
    <message>
        <source>--{name} needs --grid</source>
        <translation>--{name} necesita --grid</translation>
    </message>
    <message>
        <source>--grid is “{value}”, but must be a frame&apos;s width and height, such as 32x32</source>
        <translation>--grid es “{value}”, pero debe ser el ancho y el alto de un fotograma, como 32x32</translation>
    </message>
    <message>
        <source>--{name} needs a picture as INPUT</source>
        <translation>--{name} necesita una imagen como INPUT</translation>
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
        <source>Makes a sprite sheet from an atlas&apos;s JSON, a picture, or the walker.</source>
        <translation>Crea una hoja de sprites con el JSON de un atlas, una imagen o el caminante.</translation>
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
        <source>Cuts the picture into frames of this size.</source>
        <translation>Corta la imagen en fotogramas de este tamaño.</translation>
    </message>
    <message>
        <source>With --grid: pixels before the first frame.</source>
        <translation>Con --grid: píxeles antes del primer fotograma.</translation>
    </message>
    <message>
        <source>With --grid: pixels between frames.</source>
        <translation>Con --grid: píxeles entre fotogramas.</translation>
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
        <translation>Da a los píxeles transparentes el color opaco más cercano.</translation>
    </message>
</context>
</TS>
