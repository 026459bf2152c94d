<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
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
        <translation>F5 inicia la presentación. Av Pág y Re Pág, o un control de presentaciones, cambian de parada; B oculta la pantalla. Los ejercicios o las hojas de trabajo completan la clase.</translation>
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
        <source>Solved after “Show me”</source>
        <translation>Resuelto tras “Muéstrame”</translation>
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
        <source>The worksheets, one page for each variant.</source>
        <translation>Las hojas de trabajo, una página por variante.</translation>
    </message>
    <message>
        <source>Also writes the answer key.</source>
        <translation>También crea la clave de respuestas.</translation>
    </message>
    <message>
        <source>How many different pages; 4 if left out.</source>
        <translation>Cuántas páginas distintas; 4 si se omite.</translation>
    </message>
    <message>
        <source>The set number. The same number gives the same questions.</source>
        <translation>El número de tanda. El mismo número da las mismas preguntas.</translation>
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
        <source>Cells to shade: {count}</source>
        <translation>Celdas sombreadas: {count}</translation>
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
        <source>Clear the results of every lesson on this computer, for the next student? This cannot be undone.</source>
        <translation>¿Borrar los resultados de todas las lecciones en esta computadora, para el siguiente estudiante? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Click to paint or erase, or use the arrows and Space.</source>
        <translation>Haz clic para pintar o borrar, o usa las flechas y Espacio.</translation>
    </message>
    <message>
        <source>Click or drag, or use the arrows and Space.
Placed: {placed} of {wanted} · {at}</source>
        <translation>Haz clic o arrastra, o usa las flechas y Espacio.
Colocados: {placed} de {wanted} · {at}</translation>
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
        <source>Replace</source>
        <translation>Reemplazar</translation>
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
        <source>Saved</source>
        <translation>Guardado</translation>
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
        <source>Points to mark: {count}</source>
        <translation>Puntos marcados: {count}</translation>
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
        <source>Another number gives other questions.</source>
        <translation>Otro número da otras preguntas.</translation>
    </message>
</context>
</TS>
