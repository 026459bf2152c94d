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
</context>
</TS>
