<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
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
        <source>the picture would replace the scene; choose another name</source>
        <translation>la imagen reemplazaría la escena; elige otro nombre</translation>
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
        <source>Enlarges the picture N times.</source>
        <translation>Amplía la imagen N veces.</translation>
    </message>
    <message>
        <source>Runs N ticks, not the scene&apos;s own number.</source>
        <translation>Ejecuta N tics en lugar de los de la escena.</translation>
    </message>
    <message>
        <source>Stops after step K of the last tick, and explains it.</source>
        <translation>Se detiene tras el paso K del último tic y lo explica.</translation>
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
</context>
<context>
    <name>Raster</name>
    <message>
        <source>Draw a disc: test each pixel of its square</source>
        <translation>Dibujar un disco: probar cada píxel de su cuadrado</translation>
    </message>
    <message>
        <source>A disc of radius {r} and alpha {a} starts at ({cx}, {cy}). Each pixel of the square around it will be tested.</source>
        <translation>Empieza un disco de radio {r} y alfa {a} en ({cx}, {cy}). Se probará cada píxel del cuadrado que lo rodea.</translation>
    </message>
    <message>
        <source>If dx² + dy² ≤ r², it is inside</source>
        <translation>Si dx² + dy² ≤ r², está dentro</translation>
    </message>
    <message>
        <source>If dx² + dy² &gt; r², leave it</source>
        <translation>Si dx² + dy² &gt; r², dejarlo</translation>
    </message>
    <message>
        <source>Draw a dither disc: test each pixel of its square</source>
        <translation>Dibujar un disco tramado: probar cada píxel de su cuadrado</translation>
    </message>
    <message>
        <source>A dither disc of radius {r} and alpha {a} starts at ({cx}, {cy}). The farther out, the fewer pixels it keeps.</source>
        <translation>Empieza un disco tramado de radio {r} y alfa {a} en ({cx}, {cy}). Cuanto más lejos del centro, menos píxeles conserva.</translation>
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
        <source>The colour is opaque, so pixel ({x}, {y}) simply becomes {result}.</source>
        <translation>El color es opaco, así que el píxel ({x}, {y}) pasa a ser {result}.</translation>
    </message>
    <message>
        <source>Over: mix with what is there</source>
        <translation>Superposición: mezclar con lo que ya hay</translation>
    </message>
    <message>
        <source>Over: pixel ({x}, {y}) goes from {ground} to {result}. Its red is ({c}·{a:3} + {p}·{pa:3}·(1 − {a:3})) / {A:3} ≈ {red}.</source>
        <translation>Superposición: el píxel ({x}, {y}) pasa de {ground} a {result}. Su rojo es ({c}·{a:3} + {p}·{pa:3}·(1 − {a:3})) / {A:3} ≈ {red}.</translation>
    </message>
    <message>
        <source>Additive: add the light</source>
        <translation>Aditivo: sumar la luz</translation>
    </message>
    <message>
        <source>Additive: pixel ({x}, {y}) goes from {ground} to {result}. Its red is min(255; {p}·{pa:3} + {c}·{a:3}) / {A:3} ≈ {red}.</source>
        <translation>Aditivo: el píxel ({x}, {y}) pasa de {ground} a {result}. Su rojo es min(255; {p}·{pa:3} + {c}·{a:3}) / {A:3} ≈ {red}.</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) is inside the disc: ({dx})² + ({dy})² = {sum} is not more than r² = {r²}.</source>
        <translation>El píxel ({x}, {y}) está dentro del disco: ({dx})² + ({dy})² = {sum} no supera r² = {r²}.</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) is outside the disc: ({dx})² + ({dy})² = {sum} is more than r² = {r²}.</source>
        <translation>El píxel ({x}, {y}) está fuera del disco: ({dx})² + ({dy})² = {sum} supera r² = {r²}.</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) is kept: its density (1 − {d:3})·{a} = {density:3} beats the Bayer threshold {bayer:3}.</source>
        <translation>El píxel ({x}, {y}) se conserva: su densidad (1 − {d:3})·{a} = {density:3} supera el umbral de Bayer {bayer:3}.</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) is left alone: its density (1 − {d:3})·{a} = {density:3} does not beat the Bayer threshold {bayer:3}.</source>
        <translation>El píxel ({x}, {y}) no se toca: su densidad (1 − {d:3})·{a} = {density:3} no supera el umbral de Bayer {bayer:3}.</translation>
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
    <name>Walkthrough</name>
    <message>
        <source>stop {number}</source>
        <translation>parada {number}</translation>
    </message>
</context>
</TS>
