<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Snake</name>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>A dot that shows the speed: ten ticks from one to the next</source>
        <translation>Un punto que muestra la rapidez: diez tics de uno al siguiente</translation>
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
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>The head&apos;s end is at x = {x}, heading right. Every tick it moves L / k pixels, with L = {L} and k = {k}. It hits the wall once x is over 510. How many ticks does that take?</source>
        <translation>El final de la cabeza está en x = {x} y va a la derecha. En cada tic avanza L / k píxeles, con L = {L} y k = {k}. Choca con la pared cuando x pasa de 510. ¿Cuántos tics tarda?</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tics</translation>
    </message>
    <message>
        <source>After that many ticks x is still under 510. Round up.</source>
        <translation>Tras esos tics, x todavía es menor que 510. Redondea hacia arriba.</translation>
    </message>
    <message>
        <source>The head moves L / k in a tick, not its whole length.</source>
        <translation>La cabeza avanza L / k en un tic, no todo su largo.</translation>
    </message>
    <message>
        <source>Divide the distance to 510 by the distance of one tick.</source>
        <translation>Divide la distancia hasta 510 entre el avance de un tic.</translation>
    </message>
    <message>
        <source>{L} / {k} = {v}; (510 − {x}) / {v} = {part}, rounded up: {ticks}</source>
        <translation>{L} / {k} = {v}; (510 − {x}) / {v} = {part}, redondeado hacia arriba: {ticks}</translation>
    </message>
    <message>
        <source>A snake has {n} segments and no points. Its body eats an apple of life {b}, worth round(life / 2), where halves go up. Its head eats one of life {h}, worth all of that. Each apple adds {g} segments. What are the score and the number of segments now?</source>
        <translation>Una serpiente tiene {n} segmentos y 0 puntos. Su cuerpo come una manzana de vida {b}, que vale round(vida / 2); las mitades suben. Su cabeza come una de vida {h}, que vale toda su vida. Cada manzana añade {g} segmentos. ¿Qué puntaje y cuántos segmentos tiene ahora?</translation>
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
        <source>The body gets only half of an apple&apos;s life.</source>
        <translation>El cuerpo solo recibe la mitad de la vida de una manzana.</translation>
    </message>
    <message>
        <source>A half is rounded up, not down.</source>
        <translation>Una mitad se redondea hacia arriba, no hacia abajo.</translation>
    </message>
    <message>
        <source>Both apples add segments, also the one that the body ate.</source>
        <translation>Las dos manzanas añaden segmentos, también la que comió el cuerpo.</translation>
    </message>
    <message>
        <source>Work out each apple&apos;s points on its own, then add them.</source>
        <translation>Calcula los puntos de cada manzana por separado y luego súmalos.</translation>
    </message>
    <message>
        <source>round({b} / 2) + {h} = {score}; {n} + 2·{g} = {grown}</source>
        <translation>round({b} / 2) + {h} = {score}; {n} + 2·{g} = {grown}</translation>
    </message>
    <message>
        <source>Build a snake of {n} segments that is {total} pixels long and moves {v} pixels a tick. Its length is n·L and its speed is L / k.</source>
        <translation>Arma una serpiente de {n} segmentos que mida {total} píxeles y avance {v} píxeles por tic. Su largo es n·L y su rapidez es L / k.</translation>
    </message>
    <message>
        <source>Find L from the length first, and then k from the speed.</source>
        <translation>Primero halla L a partir del largo, y luego k a partir de la rapidez.</translation>
    </message>
    <message>
        <source>L = {total} / {n} = {L}; k = {L} / {v} = {k}</source>
        <translation>L = {total} / {n} = {L}; k = {L} / {v} = {k}</translation>
    </message>
    <message>
        <source>Start with the number of segments: n must be {n}.</source>
        <translation>Empieza por el número de segmentos: n debe ser {n}.</translation>
    </message>
    <message>
        <source>Now the length: {n}·L must come to {total}.</source>
        <translation>Ahora el largo: {n}·L debe dar {total}.</translation>
    </message>
    <message>
        <source>Now the speed: {L} / k must come to {v}. A larger k is slower.</source>
        <translation>Ahora la rapidez: {L} / k debe dar {v}. Con una k mayor va más lento.</translation>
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
        <translation>Puntúa dos manzanas</translation>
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
        <source>The angle towards a point, in radians</source>
        <translation>El ángulo hacia un punto, en radianes</translation>
    </message>
    <message>
        <source>Is the target inside the arrival box?</source>
        <translation>¿Está el objetivo en la caja de llegada?</translation>
    </message>
    <message>
        <source>The head&apos;s speed, in pixels a tick</source>
        <translation>La rapidez de la cabeza, en píxeles por tic</translation>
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
        <source>Is the apple close enough to eat?</source>
        <translation>¿Está la manzana al alcance?</translation>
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
        <source>A segment starts at ({x}, {y}), is L = {L} long and has the angle θ = {θ} rad, so cos θ = {cos} and sin θ = {sin}. Where is its end? Use end = start + L·(cos θ, sin θ), to one decimal.</source>
        <translation>Un segmento empieza en ({x}, {y}), mide L = {L} y tiene el ángulo θ = {θ} rad, así que cos θ = {cos} y sin θ = {sin}. ¿Dónde está su final? Usa final = inicio + L·(cos θ, sin θ), con un decimal.</translation>
    </message>
    <message>
        <source>Sine and cosine are swapped: cosine goes with x.</source>
        <translation>Intercambiaste el seno y el coseno: el coseno va con x.</translation>
    </message>
    <message>
        <source>Add L·sin θ with its own sign: on a screen, y grows downwards.</source>
        <translation>Suma L·sin θ con su propio signo: en la pantalla, y crece hacia abajo.</translation>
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
        <source>({x}, {y}) + {L}·({cos}, {sin}) ≈ ({ex:1}, {ey:1})</source>
        <translation>({x}, {y}) + {L}·({cos}, {sin}) ≈ ({ex:1}, {ey:1})</translation>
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
        <source>Click or drag to lead the snake to the apples, or hold the arrow keys.</source>
        <translation>Haz clic o arrastra para guiarla a las manzanas, o mantén pulsadas las flechas.</translation>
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
        <translation>Divisor de rapidez</translation>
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
        <source>Behind the neck, any joint that is closer than 2·{r} = {2r} to an apple eats it, for half of its life.</source>
        <translation>Detrás del cuello, una articulación a menos de 2·{r} = {2r} de una manzana se la come, por la mitad de su vida.</translation>
    </message>
    <message>
        <source>Too far from every joint</source>
        <translation>Lejos de toda articulación</translation>
    </message>
    <message>
        <source>The nearest joint of the body is {d} from the apple at ({x}, {y}). That is not under {2r}, so the apple stays.</source>
        <translation>La articulación más cercana del cuerpo está a {d} de la manzana en ({x}, {y}). No es menos de {2r}, así que la manzana se queda.</translation>
    </message>
    <message>
        <source>Close enough: score half of its life</source>
        <translation>Al alcance: suma la mitad de su vida</translation>
    </message>
    <message>
        <source>A joint is only {d} from the apple, under {2r}. The body eats it for round({h} / 2) = {h/2} points.</source>
        <translation>Una articulación está a solo {d} de la manzana, menos de {2r}. El cuerpo se la come por round({h} / 2) = {h/2} puntos.</translation>
    </message>
    <message>
        <source>Age each apple, and test it against the head</source>
        <translation>Envejecer cada manzana y probarla contra la cabeza</translation>
    </message>
    <message>
        <source>Each apple loses 1 of its life. Then the head eats any that is closer than {2r} to its end, at ({x}, {y}).</source>
        <translation>Cada manzana pierde 1 de vida. Luego la cabeza come las que estén a menos de {2r} de su final, en ({x}, {y}).</translation>
    </message>
    <message>
        <source>No life left: it goes</source>
        <translation>Sin vida: desaparece</translation>
    </message>
    <message>
        <source>The life of the apple at ({x}, {y}) has run down to 0, so it goes, uneaten.</source>
        <translation>La vida de la manzana en ({x}, {y}) llegó a 0, así que desaparece sin que nadie la coma.</translation>
    </message>
    <message>
        <source>Too far from the head</source>
        <translation>Lejos de la cabeza</translation>
    </message>
    <message>
        <source>The apple at ({x}, {y}) is down to a life of {h}. It is {d} from the head&apos;s end, not under {2r}, so it stays.</source>
        <translation>A la manzana en ({x}, {y}) le queda {h} de vida. Está a {d} del final de la cabeza, no a menos de {2r}, así que se queda.</translation>
    </message>
    <message>
        <source>Close enough: score all of its life</source>
        <translation>Al alcance: suma toda su vida</translation>
    </message>
    <message>
        <source>The head&apos;s end is only {d} from the apple, under {2r}. The head eats it, and the score grows by its whole life: {h}.</source>
        <translation>El final de la cabeza está a solo {d} de la manzana, menos de {2r}. La cabeza se la come y el puntaje sube en toda su vida: {h}.</translation>
    </message>
    <message>
        <source>Grow for each apple eaten</source>
        <translation>Crecer por cada manzana comida</translation>
    </message>
    <message>
        <source>Apples eaten in this tick: {a}. Each adds {g} to the chain, which goes from {n} to {n′} segments.</source>
        <translation>Manzanas comidas en este tic: {a}. Cada una añade {g} a la cadena, que pasa de {n} a {n′} segmentos.</translation>
    </message>
    <message>
        <source>Add a segment straight behind the tail</source>
        <translation>Añadir un segmento justo detrás de la cola</translation>
    </message>
    <message>
        <source>New segment {i} copies the tail&apos;s angle, {θ} rad, and starts L = {L} behind it, at ({x}, {y}). Now it is the tail.</source>
        <translation>El nuevo segmento {i} copia el ángulo de la cola, {θ} rad, y empieza L = {L} detrás de ella, en ({x}, {y}). Ahora él es la cola.</translation>
    </message>
    <message>
        <source>Room for an apple, but no luck this tick</source>
        <translation>Cabe otra manzana, pero no hubo suerte</translation>
    </message>
    <message>
        <source>Apples on the board: {a} of {N}. A random number from 0 to 1 was not under {p}, so none appears in this tick.</source>
        <translation>Manzanas en el tablero: {a} de {N}. Un número al azar entre 0 y 1 no fue menor que {p}, así que no aparece ninguna en este tic.</translation>
    </message>
    <message>
        <source>Or, with luck, look for a free spot</source>
        <translation>O, con suerte, buscar un lugar libre</translation>
    </message>
    <message>
        <source>Apples on the board: {a} of {N}. A random number from 0 to 1 was under {p}, so a new apple needs a free spot.</source>
        <translation>Manzanas en el tablero: {a} de {N}. Un número al azar entre 0 y 1 fue menor que {p}, así que una manzana nueva necesita un lugar libre.</translation>
    </message>
    <message>
        <source>Too near the snake: try again</source>
        <translation>Muy cerca de la serpiente: otro intento</translation>
    </message>
    <message>
        <source>Try {i}: ({x}, {y}) is only {d} from a joint. An apple there would be eaten at once, so another spot is drawn.</source>
        <translation>Intento {i}: ({x}, {y}) está a solo {d} de una articulación. Ahí la manzana sería comida al instante, así que se sortea otro lugar.</translation>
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
        <source>Try {i}: ({x}, {y}) is {d} from the nearest joint, at least {2r}. An apple appears there, with a life of {h}.</source>
        <translation>Intento {i}: ({x}, {y}) está a {d} de la articulación más cercana, al menos {2r}. Ahí aparece una manzana, con {h} de vida.</translation>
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
        <source>The head&apos;s end is at ({x}, {y}). Both numbers must stay between {m} and {max}.</source>
        <translation>El final de la cabeza está en ({x}, {y}). Los dos números deben quedar entre {m} y {max}.</translation>
    </message>
    <message>
        <source>Within the limits: safe</source>
        <translation>Dentro de los límites: a salvo</translation>
    </message>
    <message>
        <source>Both {x} and {y} lie between {m} and {max}, so the head is clear of the wall.</source>
        <translation>Tanto {x} como {y} están entre {m} y {max}, así que la cabeza no toca la pared.</translation>
    </message>
    <message>
        <source>Past a limit: a hit</source>
        <translation>Fuera de un límite: choque</translation>
    </message>
    <message>
        <source>({x}, {y}) is not within {m} to {max} on both axes: the head is in the wall.</source>
        <translation>({x}, {y}) se sale del rango de {m} a {max} en algún eje: la cabeza está en la pared.</translation>
    </message>
    <message>
        <source>The snake hit the wall at ({x}, {y}). The game and the tick end here, so no apple can be scored any more.</source>
        <translation>La serpiente chocó con la pared en ({x}, {y}). El juego y el tic terminan aquí, así que ya no cuenta ninguna manzana.</translation>
    </message>
    <message>
        <source>The snake hit the wall at ({x}, {y}). This is practice, so the place is marked and the game goes on.</source>
        <translation>La serpiente chocó con la pared en ({x}, {y}). Es práctica, así que el lugar se marca y el juego sigue.</translation>
    </message>
    <message>
        <source>Test the head against each segment but the neck</source>
        <translation>Probar la cabeza contra cada segmento, salvo el cuello</translation>
    </message>
    <message>
        <source>The head runs from ({x1}, {y1}) to ({x2}, {y2}). Does it cross the body? The neck always touches it, so testing starts at segment 2.</source>
        <translation>La cabeza va de ({x1}, {y1}) a ({x2}, {y2}). ¿Cruza el cuerpo? El cuello siempre la toca, así que se prueba desde el segmento 2.</translation>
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
        <source>From the head&apos;s start, the target is {dx} across and {dy} down. The head has arrived once both are within L = {L}.</source>
        <translation>Desde el inicio de la cabeza, el objetivo está {dx} a la derecha y {dy} hacia abajo. La cabeza llega cuando ninguna distancia pasa de L = {L}.</translation>
    </message>
    <message>
        <source>Not yet: point the head at the target</source>
        <translation>Aún no: apuntar la cabeza al objetivo</translation>
    </message>
    <message>
        <source>Not there yet, so the head turns to θ = atan2({dy}, {dx}) = {θ} rad. Its end is now at ({ex}, {ey}).</source>
        <translation>Aún no llega, así que la cabeza gira a θ = atan2({dy}, {dx}) = {θ} rad. Su final queda en ({ex}, {ey}).</translation>
    </message>
    <message>
        <source>Arrived: keep the heading</source>
        <translation>Llegó: mantener el rumbo</translation>
    </message>
    <message>
        <source>The head has reached this target, so it no longer turns. It keeps θ = {θ} rad until there is a new one.</source>
        <translation>La cabeza ya alcanzó este objetivo, así que deja de girar. Mantiene θ = {θ} rad hasta que haya uno nuevo.</translation>
    </message>
    <message>
        <source>Advance the head by a part of its length</source>
        <translation>Avanzar la cabeza una parte de su largo</translation>
    </message>
    <message>
        <source>The head&apos;s start moves {L} / {k} = {v} px along the head, to ({x}, {y}). The neck is left behind for a moment.</source>
        <translation>El inicio de la cabeza avanza {L} / {k} = {v} px en su dirección, hasta ({x}, {y}). El cuello se queda atrás por un momento.</translation>
    </message>
    <message>
        <source>Or, in practice, rest at the target</source>
        <translation>O, en práctica, descansar en el objetivo</translation>
    </message>
    <message>
        <source>In practice the head rests at its target, so its start stays at ({x}, {y}). In a real game it would go straight on.</source>
        <translation>En práctica la cabeza descansa en su objetivo, así que su inicio sigue en ({x}, {y}). En un juego de verdad seguiría derecho.</translation>
    </message>
    <message>
        <source>Drag each segment, from neck to tail</source>
        <translation>Arrastrar cada segmento, del cuello a la cola</translation>
    </message>
    <message>
        <source>The head now starts at ({x}, {y}). Segments 1 to {j} follow in turn, each after the one ahead of it.</source>
        <translation>La cabeza ahora empieza en ({x}, {y}). Los segmentos 1 a {j} la siguen por turno, cada uno tras el de adelante.</translation>
    </message>
    <message>
        <source>Point it at the start of the one ahead</source>
        <translation>Apuntarlo al inicio del de adelante</translation>
    </message>
    <message>
        <source>Segment {i} turns about its own start to face the start of segment {j}: θ = atan2({dy}, {dx}) = {θ} rad.</source>
        <translation>El segmento {i} gira sobre su propio inicio para mirar al inicio del segmento {j}: θ = atan2({dy}, {dx}) = {θ} rad.</translation>
    </message>
    <message>
        <source>Slide it until its end lies there</source>
        <translation>Deslizarlo hasta que su final quede ahí</translation>
    </message>
    <message>
        <source>Segment {i} slides until its end is on ({gx}, {gy}). It cannot stretch, so its start is L = {L} behind, at ({x}, {y}).</source>
        <translation>El segmento {i} se desliza hasta que su final queda en ({gx}, {gy}). No se estira, así que su inicio queda L = {L} atrás, en ({x}, {y}).</translation>
    </message>
</context>
</TS>
