<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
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
