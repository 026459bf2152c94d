<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Snake</name>
    <message>
        <source>The target</source>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>A dot that shows the speed: ten ticks from one to the next</source>
        <translation>Titik penunjuk kecepatan: sepuluh tik dari satu titik ke titik berikutnya</translation>
    </message>
    <message>
        <source>Segment {i}</source>
        <translation>Ruas {i}</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>Kepala</translation>
    </message>
    <message>
        <source>An apple</source>
        <translation>Apel</translation>
    </message>
    <message>
        <source>An apple&apos;s crosshair</source>
        <translation>Tanda bidik apel</translation>
    </message>
    <message>
        <source>The mark of a collision</source>
        <translation>Tanda tabrakan</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>The end card</source>
        <translation>Kartu akhir</translation>
    </message>
    <message>
        <source>An apple&apos;s remaining life</source>
        <translation>Sisa umur apel</translation>
    </message>
    <message>
        <source>The wall</source>
        <translation>Dinding</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>The head&apos;s end is at x = {x}, heading right. Every tick it moves L / k pixels, with L = {L} and k = {k}. It hits the wall once x is over 510. How many ticks does that take?</source>
        <translation>Ujung kepala ada di x = {x} dan menghadap ke kanan. Tiap tik ia maju L / k piksel, dengan L = {L} dan k = {k}. Ia menabrak dinding begitu x melebihi 510. Berapa tik yang diperlukan?</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tik</translation>
    </message>
    <message>
        <source>After that many ticks x is still under 510. Round up.</source>
        <translation>Setelah tik sebanyak itu, x masih kurang dari 510. Bulatkan ke atas.</translation>
    </message>
    <message>
        <source>The head moves L / k in a tick, not its whole length.</source>
        <translation>Dalam satu tik kepala maju L / k, bukan sepanjang ruasnya.</translation>
    </message>
    <message>
        <source>Divide the distance to 510 by the distance of one tick.</source>
        <translation>Bagi jarak menuju 510 dengan jarak tempuh satu tik.</translation>
    </message>
    <message>
        <source>{L} / {k} = {v}; (510 − {x}) / {v} = {part}, rounded up: {ticks}</source>
        <translation>{L} / {k} = {v}; (510 − {x}) / {v} = {part}, dibulatkan ke atas: {ticks}</translation>
    </message>
    <message>
        <source>A snake has {n} segments and no points. Its body eats an apple of life {b}, worth round(life / 2), where halves go up. Its head eats one of life {h}, worth all of that. Each apple adds {g} segments. What are the score and the number of segments now?</source>
        <translation>Ular punya {n} ruas dan skor 0. Badannya memakan apel bersisa umur {b}, senilai round(umur / 2); setengah dibulatkan ke atas. Kepalanya memakan apel bersisa umur {h}, senilai seluruh umur itu. Tiap apel menambah {g} ruas. Berapa skor dan jumlah ruasnya sekarang?</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Jumlah ruas</translation>
    </message>
    <message>
        <source>The body gets only half of an apple&apos;s life.</source>
        <translation>Badan hanya mendapat setengah dari umur apel.</translation>
    </message>
    <message>
        <source>A half is rounded up, not down.</source>
        <translation>Setengah dibulatkan ke atas, bukan ke bawah.</translation>
    </message>
    <message>
        <source>Both apples add segments, also the one that the body ate.</source>
        <translation>Kedua apel menambah ruas, termasuk yang dimakan badan.</translation>
    </message>
    <message>
        <source>Work out each apple&apos;s points on its own, then add them.</source>
        <translation>Hitung poin tiap apel sendiri-sendiri, lalu jumlahkan.</translation>
    </message>
    <message>
        <source>round({b} / 2) + {h} = {score}; {n} + 2·{g} = {grown}</source>
        <translation>round({b} / 2) + {h} = {score}; {n} + 2·{g} = {grown}</translation>
    </message>
    <message>
        <source>Build a snake of {n} segments that is {total} pixels long and moves {v} pixels a tick. Its length is n·L and its speed is L / k.</source>
        <translation>Buat ular {n} ruas yang panjangnya {total} piksel dan maju {v} piksel tiap tik. Panjangnya n·L dan kecepatannya L / k.</translation>
    </message>
    <message>
        <source>Find L from the length first, and then k from the speed.</source>
        <translation>Cari dulu L dari panjangnya, lalu k dari kecepatannya.</translation>
    </message>
    <message>
        <source>L = {total} / {n} = {L}; k = {L} / {v} = {k}</source>
        <translation>L = {total} / {n} = {L}; k = {L} / {v} = {k}</translation>
    </message>
    <message>
        <source>Start with the number of segments: n must be {n}.</source>
        <translation>Mulailah dari jumlah ruas: n harus {n}.</translation>
    </message>
    <message>
        <source>Now the length: {n}·L must come to {total}.</source>
        <translation>Sekarang panjangnya: {n}·L harus sama dengan {total}.</translation>
    </message>
    <message>
        <source>Now the speed: {L} / k must come to {v}. A larger k is slower.</source>
        <translation>Sekarang kecepatannya: {L} / k harus sama dengan {v}. Makin besar k, makin lambat.</translation>
    </message>
    <message>
        <source>Find a segment&apos;s end</source>
        <translation>Cari ujung ruas</translation>
    </message>
    <message>
        <source>Place the next joint</source>
        <translation>Letakkan sendi berikutnya</translation>
    </message>
    <message>
        <source>Count the ticks to the wall</source>
        <translation>Hitung tik sampai dinding</translation>
    </message>
    <message>
        <source>Bite or miss?</source>
        <translation>Tergigit atau luput?</translation>
    </message>
    <message>
        <source>Score two apples</source>
        <translation>Hitung skor dua apel</translation>
    </message>
    <message>
        <source>Build a snake to order</source>
        <translation>Buat ular sesuai pesanan</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Semula</translation>
    </message>
    <message>
        <source>1. Point</source>
        <translation>1. Arahkan</translation>
    </message>
    <message>
        <source>2. Slide</source>
        <translation>2. Geser</translation>
    </message>
    <message>
        <source>A bite</source>
        <translation>Tergigit</translation>
    </message>
    <message>
        <source>A miss</source>
        <translation>Luput</translation>
    </message>
    <message>
        <source>ticks since the apple appeared</source>
        <translation>tik sejak apel muncul</translation>
    </message>
    <message>
        <source>points</source>
        <translation>poin</translation>
    </message>
    <message>
        <source>head</source>
        <translation>kepala</translation>
    </message>
    <message>
        <source>body</source>
        <translation>badan</translation>
    </message>
    <message>
        <source>The snake&apos;s length at the start</source>
        <translation>Panjang awal ular</translation>
    </message>
    <message>
        <source>The head&apos;s end, from its start and angle</source>
        <translation>Ujung kepala, dari pangkal dan sudutnya</translation>
    </message>
    <message>
        <source>The angle towards a point, in radians</source>
        <translation>Sudut menuju sebuah titik, dalam radian</translation>
    </message>
    <message>
        <source>Is the target inside the arrival box?</source>
        <translation>Apakah sasaran ada di dalam kotak tiba?</translation>
    </message>
    <message>
        <source>The head&apos;s speed, in pixels a tick</source>
        <translation>Kecepatan kepala, dalam piksel per tik</translation>
    </message>
    <message>
        <source>A dragged segment&apos;s new start</source>
        <translation>Pangkal baru ruas yang ditarik</translation>
    </message>
    <message>
        <source>Is the head&apos;s end in the wall?</source>
        <translation>Apakah ujung kepala masuk ke dinding?</translation>
    </message>
    <message>
        <source>Does the head cross the segment?</source>
        <translation>Apakah kepala memotong ruas itu?</translation>
    </message>
    <message>
        <source>Is the apple close enough to eat?</source>
        <translation>Apakah apel cukup dekat untuk dimakan?</translation>
    </message>
    <message>
        <source>Segments, after the apples eaten</source>
        <translation>Jumlah ruas setelah memakan apel</translation>
    </message>
    <message>
        <source>New apples a second, while there is room</source>
        <translation>Apel baru per detik, selama ada tempat</translation>
    </message>
    <message>
        <source>A segment starts at ({x}, {y}), is L = {L} long and has the angle θ = {θ} rad, so cos θ = {cos} and sin θ = {sin}. Where is its end? Use end = start + L·(cos θ, sin θ), to one decimal.</source>
        <translation>Sebuah ruas berpangkal di ({x}, {y}), panjangnya L = {L}, dan sudutnya θ = {θ} rad, sehingga cos θ = {cos} dan sin θ = {sin}. Di mana ujungnya? Pakai ujung = pangkal + L·(cos θ; sin θ), sampai satu desimal.</translation>
    </message>
    <message>
        <source>Sine and cosine are swapped: cosine goes with x.</source>
        <translation>Sinus dan kosinus tertukar: kosinus berpasangan dengan x.</translation>
    </message>
    <message>
        <source>Add L·sin θ with its own sign: on a screen, y grows downwards.</source>
        <translation>Tambahkan L·sin θ dengan tandanya sendiri: di layar, y bertambah ke bawah.</translation>
    </message>
    <message>
        <source>That is the way from the start to the end. Add the start.</source>
        <translation>Itu baru perpindahan dari pangkal ke ujung. Tambahkan pangkalnya.</translation>
    </message>
    <message>
        <source>Multiply cos θ and sin θ by L, then add them to x and y.</source>
        <translation>Kalikan cos θ dan sin θ dengan L, lalu tambahkan ke x dan y.</translation>
    </message>
    <message>
        <source>({x}, {y}) + {L}·({cos}, {sin}) ≈ ({ex:1}, {ey:1})</source>
        <translation>({x}, {y}) + {L}·({cos}, {sin}) ≈ ({ex:1}, {ey:1})</translation>
    </message>
    <message>
        <source>A segment starts at S. It is dragged: it points at G, then slides until its end lies on G. Mark its new start. The circle round G has the segment&apos;s length as its radius.</source>
        <translation>Sebuah ruas berpangkal di S. Ruas itu ditarik: ia mengarah ke G, lalu bergeser sampai ujungnya berada di G. Tandai pangkal barunya. Jari-jari lingkaran di sekitar G sama dengan panjang ruas.</translation>
    </message>
    <message>
        <source>It slid without turning. First it points from S at G.</source>
        <translation>Ruasmu bergeser tanpa berputar. Ia harus mengarah dulu dari S ke G.</translation>
    </message>
    <message>
        <source>That is where the one ahead used to start. A segment does not follow the old path: it cuts the corner.</source>
        <translation>Itu pangkal lama ruas di depannya. Ruas tidak mengikuti jejak lama: ia memotong tikungan.</translation>
    </message>
    <message>
        <source>It has turned, but it must also slide: it cannot stretch.</source>
        <translation>Ruasmu sudah berputar, tetapi juga harus bergeser: ia tidak bisa melar.</translation>
    </message>
    <message>
        <source>Draw the straight line from S to G.</source>
        <translation>Tarik garis lurus dari S ke G.</translation>
    </message>
    <message>
        <source>Where the line from S to G meets the circle.</source>
        <translation>Di titik potong garis dari S ke G dengan lingkaran.</translation>
    </message>
    <message>
        <source>Both are within 0 to 1: a bite</source>
        <translation>Keduanya dalam 0 sampai 1: tergigit</translation>
    </message>
    <message>
        <source>Only s is outside 0 to 1</source>
        <translation>Hanya s di luar 0 sampai 1</translation>
    </message>
    <message>
        <source>Only t is outside 0 to 1</source>
        <translation>Hanya t di luar 0 sampai 1</translation>
    </message>
    <message>
        <source>Both are outside 0 to 1</source>
        <translation>Keduanya di luar 0 sampai 1</translation>
    </message>
    <message>
        <source>Look at s again: does the meeting point lie on B itself?</source>
        <translation>Periksa lagi s: apakah titik temunya terletak pada B sendiri?</translation>
    </message>
    <message>
        <source>Look at t again: does the meeting point lie on A itself?</source>
        <translation>Periksa lagi t: apakah titik temunya terletak pada A sendiri?</translation>
    </message>
    <message>
        <source>A is the head and B is a segment of the body. Their lines meet at a fraction t along A and s along B, where 0 is an arrow&apos;s start and 1 its tip. What does the crossing test find?</source>
        <translation>A adalah kepala dan B salah satu ruas badan. Garis keduanya bertemu pada bagian t sepanjang A dan s sepanjang B; 0 berarti pangkal panah dan 1 ujungnya. Apa hasil uji potongnya?</translation>
    </message>
    <message>
        <source>Draw both lines on until they meet. Then look at each arrow in turn.</source>
        <translation>Perpanjang kedua garis sampai bertemu. Lalu periksa panahnya satu per satu.</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>Kamu menabrak dinding</translation>
    </message>
    <message>
        <source>You bit yourself</source>
        <translation>Kamu menggigit badanmu</translation>
    </message>
    <message>
        <source>Click or Space: play again</source>
        <translation>Klik atau Spasi: main lagi</translation>
    </message>
    <message>
        <source>A snake of {n} segments, with its head at ({x:0}, {y:0}). Apples: {apples}. Score: {score}.</source>
        <translation>Ular {n} ruas, dengan kepala di ({x:0}, {y:0}). Apel: {apples}. Skor: {score}.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Ular</translation>
    </message>
    <message>
        <source>Click or drag to lead the snake to the apples, or hold the arrow keys.</source>
        <translation>Klik atau seret untuk menuntun ular ke apel, atau tahan tombol panah.</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Ruas</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>sejajar</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Sendi</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Sudut</translation>
    </message>
    <message>
        <source>Arrival box</source>
        <translation>Kotak tiba</translation>
    </message>
    <message>
        <source>Crossing test</source>
        <translation>Uji potong</translation>
    </message>
    <message>
        <source>Apples&apos; reach</source>
        <translation>Jangkauan apel</translation>
    </message>
    <message>
        <source>Table of segments</source>
        <translation>Tabel ruas</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Mode santai</translation>
    </message>
    <message>
        <source>Segment length</source>
        <translation>Panjang ruas</translation>
    </message>
    <message>
        <source>Body width</source>
        <translation>Lebar badan</translation>
    </message>
    <message>
        <source>Speed divisor</source>
        <translation>Pembagi kecepatan</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Tebal dinding</translation>
    </message>
    <message>
        <source>Apple radius</source>
        <translation>Jari-jari apel</translation>
    </message>
    <message>
        <source>Apple life</source>
        <translation>Umur apel</translation>
    </message>
    <message>
        <source>Growth per apple</source>
        <translation>Ruas per apel</translation>
    </message>
    <message>
        <source>Apple chance</source>
        <translation>Peluang apel</translation>
    </message>
    <message>
        <source>Most apples</source>
        <translation>Apel terbanyak</translation>
    </message>
    <message>
        <source>Test each apple against the body</source>
        <translation>Uji tiap apel terhadap badan</translation>
    </message>
    <message>
        <source>Behind the neck, any joint that is closer than 2·{r} = {2r} to an apple eats it, for half of its life.</source>
        <translation>Di belakang leher, sendi yang jaraknya ke apel kurang dari 2·{r} = {2r} memakan apel itu, senilai setengah umurnya.</translation>
    </message>
    <message>
        <source>Too far from every joint</source>
        <translation>Terlalu jauh dari semua sendi</translation>
    </message>
    <message>
        <source>The nearest joint of the body is {d} from the apple at ({x}, {y}). That is not under {2r}, so the apple stays.</source>
        <translation>Sendi badan yang terdekat berjarak {d} dari apel di ({x}, {y}). Itu tidak kurang dari {2r}, jadi apelnya tetap ada.</translation>
    </message>
    <message>
        <source>Close enough: score half of its life</source>
        <translation>Cukup dekat: skor setengah umurnya</translation>
    </message>
    <message>
        <source>A joint is only {d} from the apple, under {2r}. The body eats it for round({h} / 2) = {h/2} points.</source>
        <translation>Sebuah sendi hanya berjarak {d} dari apel, kurang dari {2r}. Badan memakannya dan mendapat round({h} / 2) = {h/2} poin.</translation>
    </message>
    <message>
        <source>Age each apple, and test it against the head</source>
        <translation>Kurangi umur tiap apel, lalu uji terhadap kepala</translation>
    </message>
    <message>
        <source>Each apple loses 1 of its life. Then the head eats any that is closer than {2r} to its end, at ({x}, {y}).</source>
        <translation>Umur tiap apel berkurang 1. Lalu kepala memakan apel yang berjarak kurang dari {2r} dari ujungnya, di ({x}, {y}).</translation>
    </message>
    <message>
        <source>No life left: it goes</source>
        <translation>Umurnya habis: apel hilang</translation>
    </message>
    <message>
        <source>The life of the apple at ({x}, {y}) has run down to 0, so it goes, uneaten.</source>
        <translation>Umur apel di ({x}, {y}) sudah turun ke 0, jadi ia hilang tanpa dimakan.</translation>
    </message>
    <message>
        <source>Too far from the head</source>
        <translation>Terlalu jauh dari kepala</translation>
    </message>
    <message>
        <source>The apple at ({x}, {y}) is down to a life of {h}. It is {d} from the head&apos;s end, not under {2r}, so it stays.</source>
        <translation>Umur apel di ({x}, {y}) tinggal {h}. Jaraknya {d} dari ujung kepala, tidak kurang dari {2r}, jadi ia tetap ada.</translation>
    </message>
    <message>
        <source>Close enough: score all of its life</source>
        <translation>Cukup dekat: skor seluruh umurnya</translation>
    </message>
    <message>
        <source>The head&apos;s end is only {d} from the apple, under {2r}. The head eats it, and the score grows by its whole life: {h}.</source>
        <translation>Ujung kepala hanya berjarak {d} dari apel, kurang dari {2r}. Kepala memakannya, dan skor bertambah sebesar seluruh sisa umurnya: {h}.</translation>
    </message>
    <message>
        <source>Grow for each apple eaten</source>
        <translation>Tumbuh untuk tiap apel yang dimakan</translation>
    </message>
    <message>
        <source>Apples eaten in this tick: {a}. Each adds {g} to the chain, which goes from {n} to {n′} segments.</source>
        <translation>Apel yang dimakan pada tik ini: {a}. Tiap apel menambah {g} ruas, sehingga rantai berubah dari {n} menjadi {n′} ruas.</translation>
    </message>
    <message>
        <source>Add a segment straight behind the tail</source>
        <translation>Tambahkan ruas lurus di belakang ekor</translation>
    </message>
    <message>
        <source>New segment {i} copies the tail&apos;s angle, {θ} rad, and starts L = {L} behind it, at ({x}, {y}). Now it is the tail.</source>
        <translation>Ruas baru {i} meniru sudut ekor, {θ} rad, dan berpangkal L = {L} di belakangnya, di ({x}, {y}). Sekarang dialah ekornya.</translation>
    </message>
    <message>
        <source>Room for an apple, but no luck this tick</source>
        <translation>Ada tempat untuk apel, tetapi belum beruntung</translation>
    </message>
    <message>
        <source>Apples on the board: {a} of {N}. A random number from 0 to 1 was not under {p}, so none appears in this tick.</source>
        <translation>Apel di papan: {a} dari {N}. Bilangan acak antara 0 dan 1 tidak kurang dari {p}, jadi tidak ada apel baru pada tik ini.</translation>
    </message>
    <message>
        <source>Or, with luck, look for a free spot</source>
        <translation>Atau, jika beruntung, cari tempat kosong</translation>
    </message>
    <message>
        <source>Apples on the board: {a} of {N}. A random number from 0 to 1 was under {p}, so a new apple needs a free spot.</source>
        <translation>Apel di papan: {a} dari {N}. Bilangan acak antara 0 dan 1 kurang dari {p}, jadi apel baru perlu tempat kosong.</translation>
    </message>
    <message>
        <source>Too near the snake: try again</source>
        <translation>Terlalu dekat dengan ular: coba lagi</translation>
    </message>
    <message>
        <source>Try {i}: ({x}, {y}) is only {d} from a joint. An apple there would be eaten at once, so another spot is drawn.</source>
        <translation>Percobaan {i}: ({x}, {y}) hanya berjarak {d} dari sebuah sendi. Apel di sana akan langsung termakan, jadi tempat lain diundi.</translation>
    </message>
    <message>
        <source>Too many tries: give up</source>
        <translation>Terlalu banyak percobaan: menyerah</translation>
    </message>
    <message>
        <source>Try {i} is too near the snake as well. The search gives up for this tick, so that a full board cannot freeze the game.</source>
        <translation>Percobaan {i} juga terlalu dekat dengan ular. Pencarian dihentikan untuk tik ini, supaya papan yang penuh tidak membuat permainan macet.</translation>
    </message>
    <message>
        <source>Free: put the apple there</source>
        <translation>Kosong: letakkan apel di sana</translation>
    </message>
    <message>
        <source>Try {i}: ({x}, {y}) is {d} from the nearest joint, at least {2r}. An apple appears there, with a life of {h}.</source>
        <translation>Percobaan {i}: ({x}, {y}) berjarak {d} dari sendi terdekat, paling sedikit {2r}. Apel muncul di sana, dengan umur {h}.</translation>
    </message>
    <message>
        <source>Then the game ends</source>
        <translation>Maka permainan berakhir</translation>
    </message>
    <message>
        <source>Or, in practice, it is only marked</source>
        <translation>Atau, dalam mode santai, hanya ditandai</translation>
    </message>
    <message>
        <source>Test the head&apos;s end against the wall</source>
        <translation>Uji ujung kepala terhadap dinding</translation>
    </message>
    <message>
        <source>The head&apos;s end is at ({x}, {y}). Both numbers must stay between {m} and {max}.</source>
        <translation>Ujung kepala ada di ({x}, {y}). Kedua bilangan itu harus tetap di antara {m} dan {max}.</translation>
    </message>
    <message>
        <source>Within the limits: safe</source>
        <translation>Di dalam batas: aman</translation>
    </message>
    <message>
        <source>Both {x} and {y} lie between {m} and {max}, so the head is clear of the wall.</source>
        <translation>{x} dan {y} sama-sama di antara {m} dan {max}, jadi kepala tidak mengenai dinding.</translation>
    </message>
    <message>
        <source>Past a limit: a hit</source>
        <translation>Melewati batas: menabrak</translation>
    </message>
    <message>
        <source>({x}, {y}) is not within {m} to {max} on both axes: the head is in the wall.</source>
        <translation>({x}, {y}) keluar dari rentang {m} sampai {max} pada salah satu sumbu: kepala masuk ke dinding.</translation>
    </message>
    <message>
        <source>The snake hit the wall at ({x}, {y}). The game and the tick end here, so no apple can be scored any more.</source>
        <translation>Ular menabrak dinding di ({x}, {y}). Permainan dan tik berakhir di sini, jadi tidak ada lagi apel yang dihitung.</translation>
    </message>
    <message>
        <source>The snake hit the wall at ({x}, {y}). This is practice, so the place is marked and the game goes on.</source>
        <translation>Ular menabrak dinding di ({x}, {y}). Ini mode santai, jadi tempatnya ditandai dan permainan berlanjut.</translation>
    </message>
    <message>
        <source>Test the head against each segment but the neck</source>
        <translation>Uji kepala terhadap tiap ruas selain leher</translation>
    </message>
    <message>
        <source>The head runs from ({x1}, {y1}) to ({x2}, {y2}). Does it cross the body? The neck always touches it, so testing starts at segment 2.</source>
        <translation>Kepala membentang dari ({x1}, {y1}) ke ({x2}, {y2}). Apakah ia memotong badan? Leher selalu menyentuhnya, jadi pengujian dimulai dari ruas 2.</translation>
    </message>
    <message>
        <source>Parallel: they never cross</source>
        <translation>Sejajar: tidak pernah berpotongan</translation>
    </message>
    <message>
        <source>Segment {i} is parallel to the head. Their lines have no single meeting point, so there is no s or t, and no bite.</source>
        <translation>Ruas {i} sejajar dengan kepala. Garis keduanya tidak punya satu titik temu, jadi tidak ada s maupun t, dan tidak ada gigitan.</translation>
    </message>
    <message>
        <source>s or t is outside 0 to 1: a miss</source>
        <translation>s atau t di luar 0 sampai 1: luput</translation>
    </message>
    <message>
        <source>The lines meet at s = {s} along segment {i} and t = {t} along the head. A bite needs both between 0 and 1, so this is a miss.</source>
        <translation>Kedua garis bertemu pada s = {s} sepanjang ruas {i} dan t = {t} sepanjang kepala. Untuk tergigit, keduanya harus di antara 0 dan 1, jadi ini luput.</translation>
    </message>
    <message>
        <source>The lines meet at s = {s} along segment {i} and t = {t} along the head. Both are between 0 and 1, so the segments cross.</source>
        <translation>Kedua garis bertemu pada s = {s} sepanjang ruas {i} dan t = {t} sepanjang kepala. Keduanya di antara 0 dan 1, jadi ruasnya berpotongan.</translation>
    </message>
    <message>
        <source>The snake bit its own segment {i}, with s = {s} and t = {t}. The game and the tick end here.</source>
        <translation>Ular menggigit ruas {i} miliknya sendiri, dengan s = {s} dan t = {t}. Permainan dan tik berakhir di sini.</translation>
    </message>
    <message>
        <source>The snake bit its own segment {i}, with s = {s} and t = {t}. This is practice, so the place is marked and the game goes on.</source>
        <translation>Ular menggigit ruas {i} miliknya sendiri, dengan s = {s} dan t = {t}. Ini mode santai, jadi tempatnya ditandai dan permainan berlanjut.</translation>
    </message>
    <message>
        <source>Aim: is the target inside the arrival box?</source>
        <translation>Bidik: apakah sasaran ada di dalam kotak tiba?</translation>
    </message>
    <message>
        <source>From the head&apos;s start, the target is {dx} across and {dy} down. The head has arrived once both are within L = {L}.</source>
        <translation>Dari pangkal kepala, sasaran berada {dx} ke kanan dan {dy} ke bawah. Kepala dianggap tiba jika besar keduanya tidak melebihi L = {L}.</translation>
    </message>
    <message>
        <source>Not yet: point the head at the target</source>
        <translation>Belum: arahkan kepala ke sasaran</translation>
    </message>
    <message>
        <source>Not there yet, so the head turns to θ = atan2({dy}, {dx}) = {θ} rad. Its end is now at ({ex}, {ey}).</source>
        <translation>Belum tiba, jadi kepala berputar ke θ = atan2({dy}, {dx}) = {θ} rad. Ujungnya sekarang ada di ({ex}, {ey}).</translation>
    </message>
    <message>
        <source>Arrived: keep the heading</source>
        <translation>Sudah tiba: pertahankan arah</translation>
    </message>
    <message>
        <source>The head has reached this target, so it no longer turns. It keeps θ = {θ} rad until there is a new one.</source>
        <translation>Kepala sudah mencapai sasaran ini, jadi ia tidak berputar lagi. Sudutnya tetap θ = {θ} rad sampai ada sasaran baru.</translation>
    </message>
    <message>
        <source>Advance the head by a part of its length</source>
        <translation>Majukan kepala sebagian dari panjangnya</translation>
    </message>
    <message>
        <source>The head&apos;s start moves {L} / {k} = {v} px along the head, to ({x}, {y}). The neck is left behind for a moment.</source>
        <translation>Pangkal kepala maju {L} / {k} = {v} px searah kepala, ke ({x}, {y}). Leher tertinggal sesaat.</translation>
    </message>
    <message>
        <source>Or, in practice, rest at the target</source>
        <translation>Atau, dalam mode santai, diam di sasaran</translation>
    </message>
    <message>
        <source>In practice the head rests at its target, so its start stays at ({x}, {y}). In a real game it would go straight on.</source>
        <translation>Dalam mode santai kepala diam di sasarannya, jadi pangkalnya tetap di ({x}, {y}). Dalam permainan sungguhan ia akan terus lurus.</translation>
    </message>
    <message>
        <source>Drag each segment, from neck to tail</source>
        <translation>Tarik tiap ruas, dari leher sampai ekor</translation>
    </message>
    <message>
        <source>The head now starts at ({x}, {y}). Segments 1 to {j} follow in turn, each after the one ahead of it.</source>
        <translation>Pangkal kepala kini di ({x}, {y}). Ruas 1 sampai {j} menyusul bergiliran, masing-masing mengikuti ruas di depannya.</translation>
    </message>
    <message>
        <source>Point it at the start of the one ahead</source>
        <translation>Arahkan ke pangkal ruas di depannya</translation>
    </message>
    <message>
        <source>Segment {i} turns about its own start to face the start of segment {j}: θ = atan2({dy}, {dx}) = {θ} rad.</source>
        <translation>Ruas {i} berputar pada pangkalnya sendiri, menghadap pangkal ruas {j}: θ = atan2({dy}, {dx}) = {θ} rad.</translation>
    </message>
    <message>
        <source>Slide it until its end lies there</source>
        <translation>Geser sampai ujungnya berada di sana</translation>
    </message>
    <message>
        <source>Segment {i} slides until its end is on ({gx}, {gy}). It cannot stretch, so its start is L = {L} behind, at ({x}, {y}).</source>
        <translation>Ruas {i} bergeser sampai ujungnya di ({gx}, {gy}). Ia tidak bisa melar, jadi pangkalnya L = {L} di belakang, di ({x}, {y}).</translation>
    </message>
</context>
</TS>
