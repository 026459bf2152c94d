<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Art</name>
    <message>
        <source>Pictures and atlases</source>
        <translation>Imágenes y atlas</translation>
    </message>
    <message>
        <source>Open your art</source>
        <translation>Abrir tu arte</translation>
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
        <source>Gathering the frames…</source>
        <translation>Reuniendo los fotogramas…</translation>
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
</context>
<context>
    <name>Code</name>
    <message>
        <source>Press “Step through” to follow these lines one at a time.</source>
        <translation>Pulsa “Paso a paso” para seguir estas líneas una por una.</translation>
    </message>
    <message>
        <source>Tick {tick}</source>
        <translation>Tic {tick}</translation>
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
</context>
<context>
    <name>Files</name>
    <message>
        <source>Scenes and walkthroughs</source>
        <translation>Escenas y recorridos</translation>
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
</context>
<context>
    <name>FormulaCard</name>
    <message>
        <source>Cover the result</source>
        <translation>Tapar el resultado</translation>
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
        <source>Pixelaula {version} teaches how 2D games draw and move.

Its articles and translations were written by a language model, and have not yet been reviewed by native speakers.

It uses Qt {qt} and Highway.</source>
        <translation>Pixelaula {version} enseña cómo se dibujan y se mueven los juegos 2D.

Sus artículos y traducciones fueron escritos por un modelo de lenguaje y aún no han sido revisados por hablantes nativos.

Usa Qt {qt} y Highway.</translation>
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
        <translation>Abrir &amp;tu arte…</translation>
    </message>
    <message>
        <source>Paste your art</source>
        <translation>Pegar tu arte</translation>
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
        <translation>Usar el arte incluido</translation>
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
        <source>Lesson plan (PDF)…</source>
        <translation>Plan de clase (PDF)…</translation>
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
    <name>Player</name>
    <message>
        <source>Replaying the scene…</source>
        <translation>Reproduciendo la escena…</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Back to my scene</source>
        <translation>Volver a mi escena</translation>
    </message>
    <message>
        <source>Nothing else happens in that direction. Play, and make something happen.</source>
        <translation>No pasa nada más en esa dirección. Reproduce y haz que pase algo.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Your art</source>
        <translation>Tu arte</translation>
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
        <source>Back to the run before</source>
        <translation>Volver a la partida anterior</translation>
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
    <name>Walkthrough</name>
    <message>
        <source>{minutes} min. Goal: {goal}
Usual mistake: {mistake}</source>
        <translation>{minutes} min. Objetivo: {goal}
Error habitual: {mistake}</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Pixelaula stopped before a walkthrough was saved. Your work is safe.</source>
        <translation>Pixelaula se cerró antes de que se guardara un recorrido. Tu trabajo está a salvo.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>A crash would lose your changes, because no safety copy can be kept. {cause}</source>
        <translation>Un cierre inesperado haría perder tus cambios, porque no se puede guardar una copia de seguridad. {cause}</translation>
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
        <translation>Error habitual (para tus notas)</translation>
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
</context>
</TS>
