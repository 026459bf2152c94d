<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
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
        <source>Clear</source>
        <translation>Borrar</translation>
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
        <source>The position ({px}, {py}) rounds to pixel ({x}, {y}), whose index is {y}·{w} + {x} = {i}.</source>
        <translation>La posición ({px}, {py}) se redondea al píxel ({x}, {y}), cuyo índice es {y}·{w} + {x} = {i}.</translation>
    </message>
    <message>
        <source>Draw the smooth version, to compare</source>
        <translation>Dibujar la versión suave, para comparar</translation>
    </message>
    <message>
        <source>To compare, the same shape of radius {r} is drawn smoothly at ({cx}, {cy}): its pixels are partly transparent.</source>
        <translation>Para comparar, la misma forma de radio {r} se dibuja suave en ({cx}, {cy}): sus píxeles son en parte transparentes.</translation>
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
        <source>An opaque pixel has the colour p = {p}. Smoke of colour c = {c} is painted over it with alpha a = {a}. Each channel becomes c·a + p·(1 − a). What is the new colour?</source>
        <translation>Un píxel opaco tiene el color p = {p}. Se le superpone humo de color c = {c} con alfa a = {a}. Cada canal pasa a ser c·a + p·(1 − a). ¿Cuál es el color nuevo?</translation>
    </message>
    <message>
        <source>{c}·{a} + {p}·{rest} = {result}</source>
        <translation>{c}·{a} + {p}·{rest} = {result}</translation>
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
        <source>An opaque pixel has the colour p = {p}. Light of colour c = {c} is added with alpha a = {a}. Each channel becomes p + c·a, as far as a byte can hold. What is the new colour?</source>
        <translation>Un píxel opaco tiene el color p = {p}. Se le suma luz de color c = {c} con alfa a = {a}. Cada canal pasa a ser p + c·a, hasta donde quepa en un byte. ¿Cuál es el color nuevo?</translation>
    </message>
    <message>
        <source>min(255; {p} + {c}·{a}) = {result}</source>
        <translation>min(255; {p} + {c}·{a}) = {result}</translation>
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
        <source>A buffer is {w} pixels wide and {h} high, with 4 bytes a pixel. What is the index i = y·w + x of pixel ({x}, {y}), and how many bytes come before it?</source>
        <translation>Un búfer mide {w} píxeles de ancho y {h} de alto, con 4 bytes por píxel. ¿Cuál es el índice i = y·w + x del píxel ({x}, {y}) y cuántos bytes hay antes de él?</translation>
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
        <source>i = {y}·{w} + {x} = {i}; 4·{i} = {byte} bytes</source>
        <translation>i = {y}·{w} + {x} = {i}; 4·{i} = {byte} bytes</translation>
    </message>
    <message>
        <source>This buffer is w = {w} pixels wide, and pixel (x, y) has the index y·w + x. Paint the pixel whose index is {i}.</source>
        <translation>Este búfer mide w = {w} píxeles de ancho, y el píxel (x, y) tiene el índice y·w + x. Pinta el píxel cuyo índice es {i}.</translation>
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
        <translation>Divide {i} entre {w}. El cociente es y, y el residuo es x.</translation>
    </message>
    <message>
        <source>{i} = {y}·{w} + {x}, so it is pixel ({x}, {y})</source>
        <translation>{i} = {y}·{w} + {x}, así que es el píxel ({x}, {y})</translation>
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
        <source>A disc of radius r = {r} is drawn at ({px}, {py}). Round its centre to a whole pixel, then paint every pixel whose offset from it has dx² + dy² ≤ r².</source>
        <translation>Se dibuja un disco de radio r = {r} en ({px}, {py}). Redondea su centro a un píxel entero y pinta cada píxel cuya separación del centro cumpla dx² + dy² ≤ r².</translation>
    </message>
    <message>
        <source>The centre is ({cx}, {cy}) and r² = {r²}. Work out one quarter, then mirror it.</source>
        <translation>El centro es ({cx}, {cy}) y r² = {r²}. Resuelve un cuarto y luego refléjalo.</translation>
    </message>
    <message>
        <source>Centre ({cx}, {cy}); dx² + dy² ≤ {r²} holds for {count} pixels</source>
        <translation>Centro ({cx}, {cy}); dx² + dy² ≤ {r²} se cumple en {count} píxeles</translation>
    </message>
    <message>
        <source>This row of a dither disc starts at its centre; r = {r} and a = {a}. Under each pixel is its threshold t. Paint the pixels whose density (1 − dx/r)·a is more than t.</source>
        <translation>Esta fila de un disco tramado empieza en su centro; r = {r} y a = {a}. Debajo de cada píxel está su umbral t. Pinta los píxeles cuya densidad (1 − dx/r)·a sea mayor que t.</translation>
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
</TS>
