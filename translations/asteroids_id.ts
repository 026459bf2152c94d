<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Asteroids</name>
    <message>
        <source>4. If no asteroid is left, send a wave</source>
        <translation>4. Jika asteroid habis, kirim gelombang baru</translation>
    </message>
    <message>
        <source>The list of asteroids is empty, so a wave of {N} with radius {R} starts at ({x}, {y}), just off the canvas.</source>
        <translation>Daftar asteroid kosong, jadi gelombang berisi {N} asteroid berjari-jari {R} mulai di ({x}, {y}), sedikit di luar kanvas.</translation>
    </message>
    <message>
        <source>Give each a random rotation</source>
        <translation>Beri masing-masing rotasi acak</translation>
    </message>
    <message>
        <source>Asteroid {i} gets the rotation {θ}°, drawn at random from 0 to 359. It will keep that course until it is hit.</source>
        <translation>Asteroid {i} mendapat rotasi {θ}°, diundi dari 0 sampai 359. Arahnya tetap begitu sampai ia tertembak.</translation>
    </message>
    <message>
        <source>4. If some are left, wait</source>
        <translation>4. Jika masih ada, tunggu</translation>
    </message>
    <message>
        <source>Asteroids in the list: {m}. A new wave comes only when it is empty.</source>
        <translation>Asteroid dalam daftar: {m}. Gelombang baru hanya datang saat daftar itu kosong.</translation>
    </message>
    <message>
        <source>5. Move each asteroid, and test the shots</source>
        <translation>5. Gerakkan tiap asteroid, lalu uji peluru</translation>
    </message>
    <message>
        <source>It is the turn of asteroid {i}, of radius {r}. It moves, and is then tested against the shots, oldest first. Shots to test: {m}.</source>
        <translation>Giliran asteroid {i}, berjari-jari {r}. Ia bergerak, lalu diuji terhadap peluru, mulai dari yang terlama. Peluru yang akan diuji: {m}.</translation>
    </message>
    <message>
        <source>If the gap is 0 or more, try the next shot</source>
        <translation>Jika celah 0 atau lebih, coba peluru berikutnya</translation>
    </message>
    <message>
        <source>Shot {j} misses: the centres are {d} apart, and {d} − ({r} + {r_s}) = {g} is not below 0.</source>
        <translation>Peluru {j} meleset: jarak kedua pusat {d}, dan {d} − ({r} + {r_s}) = {g} tidak kurang dari 0.</translation>
    </message>
    <message>
        <source>If the gap is below 0, remove both and stop</source>
        <translation>Jika celah kurang dari 0, hapus keduanya dan berhenti</translation>
    </message>
    <message>
        <source>Shot {j} hits: the centres are {d} apart, and {d} − ({r} + {r_s}) = {g} is below 0. Both are removed, and the score grows by 1.</source>
        <translation>Peluru {j} kena: jarak kedua pusat {d}, dan {d} − ({r} + {r_s}) = {g} kurang dari 0. Keduanya dihapus, dan skor bertambah 1.</translation>
    </message>
    <message>
        <source>If it was big enough, split it</source>
        <translation>Jika cukup besar, pecahkan</translation>
    </message>
    <message>
        <source>Its radius {r} is over {r_min}, so it splits in {n}. Each fragment has half the radius, {r′}, and starts where the asteroid was.</source>
        <translation>Jari-jarinya {r}, lebih dari {r_min}, jadi ia pecah menjadi {n}. Tiap pecahan berjari-jari separuhnya, {r′}, dan mulai di tempat asteroid tadi.</translation>
    </message>
    <message>
        <source>Add fragment k, turned from the shot</source>
        <translation>Tambahkan pecahan k, diputar dari arah peluru</translation>
    </message>
    <message>
        <source>Fragment {k} gets the rotation {θ}° + {k}·{α}°/{n}, which points at {θ_k}°. It joins the end of the list, and first moves in the next tick.</source>
        <translation>Pecahan {k} mendapat rotasi {θ}° + {k}·{α}°/{n}, yaitu arah {θ_k}°. Ia masuk ke ujung daftar dan baru bergerak pada tik berikutnya.</translation>
    </message>
    <message>
        <source>If it was too small, leave nothing</source>
        <translation>Jika terlalu kecil, tidak ada sisa</translation>
    </message>
    <message>
        <source>Its radius {r} is not over {r_min}, so it leaves no fragments. This is what lets a wave end.</source>
        <translation>Jari-jarinya {r}, tidak lebih dari {r_min}, jadi tidak ada pecahan. Karena itulah gelombang bisa habis.</translation>
    </message>
    <message>
        <source>If the ship can crash, test each asteroid</source>
        <translation>Jika pesawat bisa menabrak, uji tiap asteroid</translation>
    </message>
    <message>
        <source>The ship is a circle too, of radius {r_0}, and is tested against each asteroid. Lives left: {m}.</source>
        <translation>Pesawat juga sebuah lingkaran, berjari-jari {r_0}, dan diuji terhadap tiap asteroid. Sisa nyawa: {m}.</translation>
    </message>
    <message>
        <source>If the gap is 0 or more, the ship is safe</source>
        <translation>Jika celah 0 atau lebih, pesawat aman</translation>
    </message>
    <message>
        <source>Asteroid {i} is clear of the ship: {d} − ({r} + {r_0}) = {g} is not below 0.</source>
        <translation>Asteroid {i} tidak menyentuh pesawat: {d} − ({r} + {r_0}) = {g} tidak kurang dari 0.</translation>
    </message>
    <message>
        <source>If the gap is below 0, lose a life</source>
        <translation>Jika celah kurang dari 0, satu nyawa hilang</translation>
    </message>
    <message>
        <source>Asteroid {i} touches the ship: {d} − ({r} + {r_0}) = {g} is below 0. A life is lost; if one is left, a shielded ship starts in the middle.</source>
        <translation>Asteroid {i} menyentuh pesawat: {d} − ({r} + {r_0}) = {g} kurang dari 0. Satu nyawa hilang; jika masih ada sisa, pesawat berperisai muncul di tengah.</translation>
    </message>
    <message>
        <source>Asteroid {i}</source>
        <translation>Asteroid {i}</translation>
    </message>
    <message>
        <source>Shot {i}</source>
        <translation>Peluru {i}</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>Pesawat</translation>
    </message>
    <message>
        <source>The score and the lives</source>
        <translation>Skor dan nyawa</translation>
    </message>
    <message>
        <source>{name}: the {w}×{w} frame at ({x}, {y}) of the sprite sheet</source>
        <translation>{name}: frame {w}×{w} di ({x}, {y}) pada sprite sheet</translation>
    </message>
    <message>
        <source>An explosion</source>
        <translation>Ledakan</translation>
    </message>
    <message>
        <source>The nebula in the background</source>
        <translation>Nebula di latar belakang</translation>
    </message>
    <message>
        <source>On a click, point the ship at it</source>
        <translation>Saat diklik, arahkan pesawat ke sana</translation>
    </message>
    <message>
        <source>The click is ({dx:1}, {dy:1}) away from the ship. atan2 turns that offset into an angle, and adding 90° gives the rotation {θ}°.</source>
        <translation>Klik itu berselisih ({dx:1}, {dy:1}) dari pesawat. atan2 mengubah selisih itu menjadi sudut, dan setelah ditambah 90° didapat rotasi {θ}°.</translation>
    </message>
    <message>
        <source>1. Steer the ship, and move it</source>
        <translation>1. Kemudikan pesawat, lalu gerakkan</translation>
    </message>
    <message>
        <source>The keys turn the ship by {Δθ}°, so it points at {θ}°. Its speed is {v}: there is no friction, so only the up and down keys change that.</source>
        <translation>Tombol memutar pesawat {Δθ}°, jadi arahnya {θ}°. Lajunya {v}: tidak ada gesekan, jadi hanya tombol atas dan bawah yang mengubahnya.</translation>
    </message>
    <message>
        <source>Move along the heading</source>
        <translation>Bergerak mengikuti arah</translation>
    </message>
    <message>
        <source>At speed {v} and rotation {θ}°, one move is ({dx}, {dy}). That brings the centre to ({x}, {y}).</source>
        <translation>Dengan laju {v} dan rotasi {θ}°, satu gerakan adalah ({dx}, {dy}). Pusatnya pun sampai di ({x}, {y}).</translation>
    </message>
    <message>
        <source>Past an edge, wrap to the opposite one</source>
        <translation>Lewat tepi, muncul di tepi seberang</translation>
    </message>
    <message>
        <source>The move ({dx}, {dy}) leads to ({x′}, {y′}), which is off the canvas. So the centre wraps round to ({x}, {y}).</source>
        <translation>Gerakan ({dx}, {dy}) menuju ({x′}, {y′}), di luar kanvas. Maka pusatnya pindah ke seberang, di ({x}, {y}).</translation>
    </message>
    <message>
        <source>2. If fire was pressed, add a shot</source>
        <translation>2. Jika tombol tembak ditekan, tambah peluru</translation>
    </message>
    <message>
        <source>A shot starts at the ship with its rotation, {θ}°. Its speed is the ship&apos;s {v_0} plus {v_s}, and its timer starts at {T}.</source>
        <translation>Peluru mulai di pesawat dengan rotasi yang sama, {θ}°. Lajunya adalah laju pesawat {v_0} ditambah {v_s}, dan pewaktunya mulai dari {T}.</translation>
    </message>
    <message>
        <source>2. If not, add no shot</source>
        <translation>2. Jika tidak, tak ada peluru baru</translation>
    </message>
    <message>
        <source>Fire was not pressed since the last tick, so no shot is added.</source>
        <translation>Tombol tembak tidak ditekan sejak tik terakhir, jadi tidak ada peluru baru.</translation>
    </message>
    <message>
        <source>3. Count down and move each shot</source>
        <translation>3. Hitung mundur dan gerakkan tiap peluru</translation>
    </message>
    <message>
        <source>Shots in the list: {m}. Each loses 1 from its timer, and moves if it still has time.</source>
        <translation>Peluru dalam daftar: {m}. Pewaktu tiap peluru berkurang 1, dan ia bergerak jika waktunya masih ada.</translation>
    </message>
    <message>
        <source>If the timer is 0 or more, fly on</source>
        <translation>Jika pewaktu 0 atau lebih, terus melaju</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {t}. That is not below 0, so it flies on.</source>
        <translation>Pewaktu peluru {j} turun menjadi {t}. Itu tidak kurang dari 0, jadi ia terus melaju.</translation>
    </message>
    <message>
        <source>If the timer is below 0, remove it</source>
        <translation>Jika pewaktu kurang dari 0, hapus</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {t}, below 0, so the shot is removed. Otherwise it would wrap round for ever.</source>
        <translation>Pewaktu peluru {j} turun menjadi {t}, kurang dari 0, jadi peluru dihapus. Kalau tidak, ia akan berkeliling selamanya.</translation>
    </message>
    <message>
        <source>Draw the nebula, the sprites and the score</source>
        <translation>Gambar nebula, sprite, dan skor</translation>
    </message>
    <message>
        <source>The nebula covers the last frame. On it go the asteroids, the shots and the ship, and last of all the score, {S}.</source>
        <translation>Nebula menutupi frame sebelumnya. Di atasnya digambar asteroid, peluru, dan pesawat, lalu terakhir skor, {S}.</translation>
    </message>
    <message>
        <source>Turn a frame, and scale it to its circle</source>
        <translation>Putar frame dan sesuaikan dengan lingkarannya</translation>
    </message>
    <message>
        <source>The {w}×{w} frame at ({sx}, {sy}) of the sheet is turned by {θ}° and drawn {2r} pixels wide, to fit a circle of radius {r}.</source>
        <translation>Frame {w}×{w} di ({sx}, {sy}) pada sprite sheet diputar {θ}° dan digambar selebar {2r} piksel, agar pas dengan lingkaran berjari-jari {r}.</translation>
    </message>
    <message>
        <source>Where fragment k heads</source>
        <translation>Arah pecahan k</translation>
    </message>
    <message>
        <source>Hits to clear a wave</source>
        <translation>Tembakan kena per gelombang</translation>
    </message>
    <message>
        <source>Is it big enough to split?</source>
        <translation>Cukup besar untuk pecah?</translation>
    </message>
    <message>
        <source>One move along a heading</source>
        <translation>Satu gerakan mengikuti arah</translation>
    </message>
    <message>
        <source>The ship&apos;s turn (a held key is 1)</source>
        <translation>Putaran pesawat (tombol ditahan = 1)</translation>
    </message>
    <message>
        <source>Ticks to reach top speed</source>
        <translation>Tik sampai laju maksimum</translation>
    </message>
    <message>
        <source>How far a shot flies</source>
        <translation>Jangkauan peluru</translation>
    </message>
    <message>
        <source>Does the shot touch the asteroid?</source>
        <translation>Apakah peluru menyentuh asteroid?</translation>
    </message>
    <message>
        <source>Does the ship touch the asteroid?</source>
        <translation>Apakah pesawat menyentuh asteroid?</translation>
    </message>
    <message>
        <source>A sprite&apos;s scale</source>
        <translation>Skala sprite</translation>
    </message>
    <message>
        <source>The flame&apos;s frame after t seconds</source>
        <translation>Frame api setelah t detik</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>peluru</translation>
    </message>
    <message>
        <source>Ship: 3 frames</source>
        <translation>Pesawat: 3 frame</translation>
    </message>
    <message>
        <source>Shot: 2 frames</source>
        <translation>Peluru: 2 frame</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroid</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>kena</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>meleset</translation>
    </message>
    <message>
        <source>Score: {S}</source>
        <translation>Skor: {S}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Permainan selesai</translation>
    </message>
    <message>
        <source>Click or press Space to play again</source>
        <translation>Klik atau tekan Spasi untuk main lagi</translation>
    </message>
    <message>
        <source>Game over. Score: {S}.</source>
        <translation>Permainan selesai. Skor: {S}.</translation>
    </message>
    <message>
        <source>The ship is at ({x:0}, {y:0}) and points at {θ}. Asteroids: {m}. Score: {S}.</source>
        <translation>Pesawat ada di ({x:0}, {y:0}) dan mengarah ke {θ}. Asteroid: {m}. Skor: {S}.</translation>
    </message>
    <message>
        <source>Asteroids</source>
        <translation>Asteroid</translation>
    </message>
    <message>
        <source>Click to aim and fire. Keys: ← → turn, ↑ ↓ change speed, Space fires.</source>
        <translation>Klik untuk membidik dan menembak. Tombol: ← → putar, ↑ ↓ ubah laju, Spasi tembak.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Jari-jari</translation>
    </message>
    <message>
        <source>From one</source>
        <translation>Dari satu</translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation>Segelombang</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Tembakan</translation>
    </message>
    <message>
        <source>Collision circles</source>
        <translation>Lingkaran tabrakan</translation>
    </message>
    <message>
        <source>Heading vectors</source>
        <translation>Vektor arah</translation>
    </message>
    <message>
        <source>The sprite sheet</source>
        <translation>Sprite sheet</translation>
    </message>
    <message>
        <source>The fragment tree</source>
        <translation>Pohon pecahan</translation>
    </message>
    <message>
        <source>Table of fragments</source>
        <translation>Tabel pecahan</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>px/tick</source>
        <translation>px/tik</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Jumlah pecahan</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Sebaran</translation>
    </message>
    <message>
        <source>Splits above</source>
        <translation>Batas pecah</translation>
    </message>
    <message>
        <source>Asteroids a wave</source>
        <translation>Jumlah asteroid</translation>
    </message>
    <message>
        <source>Asteroid radius</source>
        <translation>Jari-jari asteroid</translation>
    </message>
    <message>
        <source>Start with a hit</source>
        <translation>Mulai dengan pecahan</translation>
    </message>
    <message>
        <source>Asteroid speed</source>
        <translation>Laju asteroid</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Laju putar</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Dorongan</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Laju maksimum</translation>
    </message>
    <message>
        <source>Ship radius</source>
        <translation>Jari-jari pesawat</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Laju peluru</translation>
    </message>
    <message>
        <source>Shot timer</source>
        <translation>Pewaktu peluru</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tik</translation>
    </message>
    <message>
        <source>Shot radius</source>
        <translation>Jari-jari peluru</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frame per detik</translation>
    </message>
    <message>
        <source>Ship can crash</source>
        <translation>Bisa menabrak</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Nyawa</translation>
    </message>
    <message>
        <source>Make one move</source>
        <translation>Buat satu gerakan</translation>
    </message>
    <message>
        <source>Measure the gap</source>
        <translation>Ukur celahnya</translation>
    </message>
    <message>
        <source>Miss, split or vanish?</source>
        <translation>Meleset, pecah, atau lenyap?</translation>
    </message>
    <message>
        <source>Aim the fragments</source>
        <translation>Arahkan pecahannya</translation>
    </message>
    <message>
        <source>Count the hits</source>
        <translation>Hitung tembakannya</translation>
    </message>
    <message>
        <source>Design a wave</source>
        <translation>Rancang gelombang</translation>
    </message>
    <message>
        <source>An asteroid at ({x}, {y}) has rotation θ = {θ}° and speed v = {v}. One move adds v·cos(θ − 90°) to x and v·sin(θ − 90°) to y. Where is it after one move? Give one decimal.</source>
        <translation>Asteroid di ({x}, {y}) punya rotasi θ = {θ}° dan laju v = {v}. Satu gerakan menambahkan v·cos(θ − 90°) ke x dan v·sin(θ − 90°) ke y. Di mana ia setelah satu gerakan? Tulis satu angka desimal.</translation>
    </message>
    <message>
        <source>You left out the − 90°. A rotation of 0° points up, not to the right.</source>
        <translation>Kamu melewatkan − 90°. Rotasi 0° mengarah ke atas, bukan ke kanan.</translation>
    </message>
    <message>
        <source>Your y went the wrong way. On a canvas, y grows downwards.</source>
        <translation>Arah y kamu terbalik. Di kanvas, y bertambah ke bawah.</translation>
    </message>
    <message>
        <source>That is the move itself. Now add it to the starting position.</source>
        <translation>Itu baru gerakannya. Sekarang tambahkan ke posisi awal.</translation>
    </message>
    <message>
        <source>Subtract 90° first, and check that your calculator is set to degrees.</source>
        <translation>Kurangi 90° dulu, dan pastikan kalkulatormu memakai derajat.</translation>
    </message>
    <message>
        <source>({x}, {y}) + ({dx}, {dy}) ≈ {to}</source>
        <translation>({x}, {y}) + ({dx}, {dy}) ≈ {to}</translation>
    </message>
    <message>
        <source>An asteroid of radius {r} is at {a}, and a shot of radius {r_s} is at {s}. Work out the gap g = √(dx² + dy²) − (sum of the radii). It is negative if they touch.</source>
        <translation>Asteroid berjari-jari {r} ada di {a}, dan peluru berjari-jari {r_s} ada di {s}. Hitung celah g = √(dx² + dy²) − (jumlah jari-jari). Nilainya negatif jika keduanya bersentuhan.</translation>
    </message>
    <message>
        <source>That is the distance between the centres. Now subtract both radii.</source>
        <translation>Itu jarak antara kedua pusat. Sekarang kurangi dengan kedua jari-jari.</translation>
    </message>
    <message>
        <source>The shot has a radius too. Subtract it as well.</source>
        <translation>Peluru juga punya jari-jari. Kurangkan juga.</translation>
    </message>
    <message>
        <source>You added dx and dy. The straight distance is √(dx² + dy²).</source>
        <translation>Kamu menjumlahkan dx dan dy. Jarak lurusnya adalah √(dx² + dy²).</translation>
    </message>
    <message>
        <source>Subtract the coordinates to get dx and dy, then use Pythagoras.</source>
        <translation>Kurangkan koordinatnya untuk mendapat dx dan dy, lalu pakai Pythagoras.</translation>
    </message>
    <message>
        <source>√({dx}² + {dy}²) − ({r} + {r_s}) = {g}</source>
        <translation>√({dx}² + {dy}²) − ({r} + {r_s}) = {g}</translation>
    </message>
    <message>
        <source>The centres of a shot (radius {r_s}) and an asteroid (radius {r}) are {d} apart. They touch if the distance minus both radii is below 0. An asteroid that is hit splits only if its radius is over {r_min}. What happens?</source>
        <translation>Pusat peluru (jari-jari {r_s}) dan pusat asteroid (jari-jari {r}) berjarak {d}. Keduanya bersentuhan jika jarak dikurangi kedua jari-jari kurang dari 0. Asteroid yang kena hanya pecah jika jari-jarinya lebih dari {r_min}. Apa yang terjadi?</translation>
    </message>
    <message>
        <source>The shot misses</source>
        <translation>Peluru meleset</translation>
    </message>
    <message>
        <source>The asteroid splits</source>
        <translation>Asteroid pecah</translation>
    </message>
    <message>
        <source>The asteroid vanishes</source>
        <translation>Asteroid lenyap</translation>
    </message>
    <message>
        <source>First work out the gap. Only after a hit does the size matter.</source>
        <translation>Hitung celahnya dulu. Ukuran baru berpengaruh setelah kena.</translation>
    </message>
    <message>
        <source>{d} − ({r} + {r_s}) = {g}</source>
        <translation>{d} − ({r} + {r_s}) = {g}</translation>
    </message>
    <message>
        <source>Check the test: subtract both radii from {d}, and look at the sign.</source>
        <translation>Periksa ujinya: kurangi {d} dengan kedua jari-jari, lalu lihat tandanya.</translation>
    </message>
    <message>
        <source>It is a hit. Now compare the asteroid&apos;s own radius, {r}, with {r_min}.</source>
        <translation>Memang kena. Sekarang bandingkan jari-jari asteroid itu sendiri, {r}, dengan {r_min}.</translation>
    </message>
    <message>
        <source>A shot with rotation {θ}° (the dashed arrow) splits an asteroid in {n}. Fragment k = 0, 1, … gets the rotation {θ}° + k·360°/{n}. Mark where each fragment will cross the ring. Its marks are 15° apart.</source>
        <translation>Peluru dengan rotasi {θ}° (panah putus-putus) memecah asteroid menjadi {n}. Pecahan k = 0, 1, … mendapat rotasi {θ}° + k·360°/{n}. Tandai tempat tiap pecahan akan melintasi cincin. Garis skalanya berjarak 15°.</translation>
    </message>
    <message>
        <source>You started from 0°. Fragment 0 carries on the way the shot was going.</source>
        <translation>Kamu mulai dari 0°. Pecahan 0 meneruskan arah peluru.</translation>
    </message>
    <message>
        <source>You shared out only half a turn. The fragments share all 360°.</source>
        <translation>Kamu hanya membagi setengah putaran. Pecahan berbagi seluruh 360°.</translation>
    </message>
    <message>
        <source>Start at the shot&apos;s rotation and go clockwise in equal steps. Past 360°, subtract 360°.</source>
        <translation>Mulai dari rotasi peluru, lalu maju searah jarum jam dengan sudut yang sama. Jika lewat 360°, kurangi 360°.</translation>
    </message>
    <message>
        <source>A wave has {N} asteroids of radius {R}. A hit removes an asteroid, and if its radius was over {r_min} it leaves {n} fragments of half the radius. How many hits clear the whole wave?</source>
        <translation>Satu gelombang berisi {N} asteroid berjari-jari {R}. Asteroid yang kena dihapus, dan jika jari-jarinya lebih dari {r_min} ia meninggalkan {n} pecahan berjari-jari separuhnya. Berapa tembakan harus kena agar gelombang itu habis?</translation>
    </message>
    <message>
        <source>You counted only the smallest pieces. The bigger ones each take a hit too.</source>
        <translation>Kamu hanya menghitung pecahan terkecil. Yang lebih besar juga perlu satu tembakan.</translation>
    </message>
    <message>
        <source>That clears one asteroid. The wave has {N}.</source>
        <translation>Itu baru untuk satu asteroid. Gelombangnya berisi {N}.</translation>
    </message>
    <message>
        <source>One split too many: a radius of exactly {r_min} is not over {r_min}.</source>
        <translation>Kelebihan satu kali pecah: jari-jari tepat {r_min} tidak lebih dari {r_min}.</translation>
    </message>
    <message>
        <source>Draw the tree of one asteroid, a row for each radius, and count every circle in it.</source>
        <translation>Gambar pohon satu asteroid, satu baris untuk tiap jari-jari, lalu hitung semua lingkarannya.</translation>
    </message>
    <message>
        <source>Design a level: set the sliders so that a wave of two or more asteroids, which split, takes exactly {H} hits.</source>
        <translation>Rancang level: atur penggeser agar gelombang berisi dua asteroid atau lebih, yang bisa pecah, habis dengan tepat {H} tembakan.</translation>
    </message>
    <message>
        <source>Find the hits for one asteroid, 1 + n + n², and see whether that divides the goal.</source>
        <translation>Cari jumlah tembakan untuk satu asteroid, 1 + n + n², lalu lihat apakah target habis dibagi angka itu.</translation>
    </message>
    <message>
        <source>Use two or more asteroids, big enough to split.</source>
        <translation>Pakai dua asteroid atau lebih, yang cukup besar untuk pecah.</translation>
    </message>
    <message>
        <source>Your wave takes {sum}, but the goal is {H}.</source>
        <translation>Gelombangmu perlu {sum}, padahal targetnya {H}.</translation>
    </message>
</context>
</TS>
