<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Animation</name>
    <message>
        <source>Fixing the frames…</source>
        <translation>Memperbaiki frame…</translation>
    </message>
    <message>
        <source>Reading the animation…</source>
        <translation>Membaca animasi…</translation>
    </message>
    <message>
        <source>Frames: {frames}   Sheet: {width}×{height} pixels</source>
        <translation>Frame: {frames}   Sheet: {width}×{height} piksel</translation>
    </message>
    <message>
        <source>Export the sprite sheet</source>
        <translation>Ekspor sprite sheet</translation>
    </message>
    <message>
        <source>Your art came from these files. If you replace them, the originals are lost:</source>
        <translation>Gambarmu berasal dari berkas berikut. Jika kamu menimpanya, berkas aslinya hilang:</translation>
    </message>
    <message>
        <source>These files already exist:</source>
        <translation>Berkas berikut sudah ada:</translation>
    </message>
    <message>
        <source>Saved:</source>
        <translation>Tersimpan:</translation>
    </message>
    <message>
        <source>Play in the browser</source>
        <translation>Putar di peramban</translation>
    </message>
    <message>
        <source>Writing the sprite sheet…</source>
        <translation>Menulis sprite sheet…</translation>
    </message>
    <message>
        <source>A white background</source>
        <translation>Latar putih</translation>
    </message>
    <message>
        <source>Nothing is transparent, so the game would draw a white box round your sprite.</source>
        <translation>Tidak ada bagian yang transparan, jadi gim akan menggambar kotak putih di sekeliling sprite-mu.</translation>
    </message>
    <message>
        <source>Clear the background</source>
        <translation>Hapus latarnya</translation>
    </message>
    <message>
        <source>A white matte</source>
        <translation>Matte putih</translation>
    </message>
    <message>
        <source>The edge holds white, in plain sight or under alpha 0. On a dark ground, or with linear filtering, it shows as a halo.</source>
        <translation>Tepinya mengandung putih, baik terlihat maupun di balik alfa 0. Pada latar gelap, atau dengan filter linear, putih itu tampak sebagai halo.</translation>
    </message>
    <message>
        <source>Recolour the edge</source>
        <translation>Warnai ulang tepinya</translation>
    </message>
    <message>
        <source>Soft alpha (pixels: {count})</source>
        <translation>Alfa lembut (piksel: {count})</translation>
    </message>
    <message>
        <source>Half-transparent pixels blur when pixel art is enlarged. Keep them if you meant them, as in smoke or a glow.</source>
        <translation>Piksel setengah transparan tampak kabur saat seni piksel diperbesar. Biarkan saja jika memang disengaja, misalnya untuk asap atau pendar.</translation>
    </message>
    <message>
        <source>Make alpha 0 or 255</source>
        <translation>Jadikan alfa 0 atau 255</translation>
    </message>
    <message>
        <source>Many colours: {count}</source>
        <translation>Banyak warna: {count}</translation>
    </message>
    <message>
        <source>Pixel art reads best with 16 to {budget} colours, and its PNG is smaller. A smooth brush or a JPEG adds many more.</source>
        <translation>Seni piksel paling jelas dengan 16 sampai {budget} warna, dan PNG-nya lebih kecil. Kuas halus atau JPEG menambah banyak warna.</translation>
    </message>
    <message>
        <source>Reduce to {budget} colours</source>
        <translation>Kurangi menjadi {budget} warna</translation>
    </message>
    <message>
        <source>Frames that touch: {count}</source>
        <translation>Frame yang bersentuhan: {count}</translation>
    </message>
    <message>
        <source>In your sheet, the drawing runs right up to the next frame, and a filter would mix the two. Exporting with padding also cures this.</source>
        <translation>Di sheet-mu, gambarnya menempel pada frame sebelah, sehingga filter akan mencampur keduanya. Mengekspor dengan padding juga mengatasinya.</translation>
    </message>
    <message>
        <source>Add a transparent border</source>
        <translation>Tambahkan tepi transparan</translation>
    </message>
    <message>
        <source>Frame {number}</source>
        <translation>Frame {number}</translation>
    </message>
    <message>
        <source>The picture is {width}×{height} pixels. Make each box hold one frame.</source>
        <translation>Gambar ini berukuran {width}×{height} piksel. Atur agar tiap kotak memuat satu frame.</translation>
    </message>
    <message>
        <source>Columns: {columns}   Rows: {rows}   Frames: {frames}</source>
        <translation>Kolom: {columns}   Baris: {rows}   Frame: {frames}</translation>
    </message>
    <message>
        <source>Gathering the frames…</source>
        <translation>Mengumpulkan frame…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>AnimationCheckup</name>
    <message>
        <source>Check-up</source>
        <translation>Pemeriksaan</translation>
    </message>
    <message>
        <source>Your animation works as it is, but these things may show in a game. A fix changes only the copy in Pixelaula, never your file.</source>
        <translation>Animasimu sudah bisa dipakai, tetapi hal-hal ini mungkin tampak dalam gim. Perbaikan hanya mengubah salinan di Pixelaula, bukan berkasmu.</translation>
    </message>
    <message>
        <source>All clear: hard edges, no white matte, few colours, and no frames that touch.</source>
        <translation>Semua beres: tepi tegas, tanpa matte putih, sedikit warna, dan tidak ada frame yang bersentuhan.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Temuan</translation>
    </message>
    <message>
        <source>Undo the last fix</source>
        <translation>Urungkan perbaikan terakhir</translation>
    </message>
</context>
<context>
    <name>AnimationExport</name>
    <message>
        <source>Export the sprite sheet</source>
        <translation>Ekspor sprite sheet</translation>
    </message>
    <message>
        <source>You get four files: the PNG, a JSON for Phaser and PixiJS, a CSS rule, and a page that plays it.</source>
        <translation>Kamu mendapat empat berkas: PNG, JSON untuk Phaser dan PixiJS, aturan CSS, dan halaman yang memutarnya.</translation>
    </message>
    <message>
        <source>The first frames of the sheet</source>
        <translation>Frame-frame pertama pada sheet</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>Transparent pixels keep neighbouring frames apart.</source>
        <translation>Piksel transparan memisahkan frame yang bersebelahan.</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>Ekstrusi</translation>
    </message>
    <message>
        <source>Repeats the edge of each frame, so that tiles show no seams.</source>
        <translation>Mengulang tepi tiap frame, agar tidak ada celah di antara ubin.</translation>
    </message>
    <message>
        <source>Alpha bleed</source>
        <translation>Alpha bleed</translation>
    </message>
    <message>
        <source>Transparent pixels take the nearest colour, which prevents halos.</source>
        <translation>Piksel transparan mengambil warna terdekat, sehingga tidak muncul halo.</translation>
    </message>
</context>
<context>
    <name>AnimationFinding</name>
    <message>
        <source>The frame as it is</source>
        <translation>Frame apa adanya</translation>
    </message>
    <message>
        <source>The pixels at fault</source>
        <translation>Piksel yang bermasalah</translation>
    </message>
    <message>
        <source>The frame after the fix</source>
        <translation>Frame setelah diperbaiki</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Letaknya</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Diperbaiki</translation>
    </message>
</context>
<context>
    <name>AnimationGrid</name>
    <message>
        <source>Cut the picture into frames</source>
        <translation>Potong gambar menjadi frame</translation>
    </message>
    <message>
        <source>The picture with its grid</source>
        <translation>Gambar beserta kisinya</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Lebar frame</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Tinggi frame</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margin</translation>
    </message>
    <message>
        <source>Pixels before the first frame</source>
        <translation>Piksel sebelum frame pertama</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Jarak</translation>
    </message>
    <message>
        <source>Pixels between frames</source>
        <translation>Piksel di antara frame</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pratinjau</translation>
    </message>
    <message>
        <source>The frames, playing</source>
        <translation>Frame yang sedang diputar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Baris</translation>
    </message>
</context>
<context>
    <name>AnswerDialog</name>
    <message>
        <source>Answer</source>
        <translation>Jawaban</translation>
    </message>
    <message>
        <source>Figure of the question</source>
        <translation>Gambar soal</translation>
    </message>
    <message>
        <source>Show it on the canvas</source>
        <translation>Tampilkan di kanvas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poin</translation>
    </message>
    <message>
        <source>Next student</source>
        <translation>Siswa berikutnya</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
</context>
<context>
    <name>Art</name>
    <message>
        <source>Pictures and atlases</source>
        <translation>Gambar dan atlas</translation>
    </message>
    <message>
        <source>Open your art</source>
        <translation>Buka gambarmu</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>Tidak ada gambar di papan klip.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Membaca gambar…</translation>
    </message>
    <message>
        <source>There is no picture to take.</source>
        <translation>Tidak ada gambar yang bisa diambil.</translation>
    </message>
    <message>
        <source>The sprite sheet lesson</source>
        <translation>Pelajaran sprite sheet</translation>
    </message>
    <message>
        <source>What is this art for?</source>
        <translation>Gambar ini untuk apa?</translation>
    </message>
    <message>
        <source>What will you draw?</source>
        <translation>Mau menggambar apa?</translation>
    </message>
</context>
<context>
    <name>Article</name>
    <message>
        <source>{tag} cannot be shown; remove it, or put it between ` signs</source>
        <translation>{tag} tidak dapat ditampilkan; hapus, atau apit dengan tanda `</translation>
    </message>
    <message>
        <source>the link {link} leads to nothing in this lesson</source>
        <translation>tautan {link} tidak menuju apa pun dalam pelajaran ini</translation>
    </message>
    <message>
        <source>{link} needs words in its square brackets, and a picture needs a line of its own</source>
        <translation>{link} perlu teks di dalam kurung sikunya, dan gambar perlu baris tersendiri</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>baris {number}</translation>
    </message>
    <message>
        <source>a letter here is not in UTF-8; save the file again as UTF-8</source>
        <translation>ada huruf yang bukan UTF-8; simpan ulang berkas sebagai UTF-8</translation>
    </message>
    <message>
        <source>this code block has no closing ```</source>
        <translation>blok kode ini tidak ditutup dengan ```</translation>
    </message>
    <message>
        <source>an article starts with “# ” and its title</source>
        <translation>artikel harus diawali “# ” dan judulnya</translation>
    </message>
    <message>
        <source>Your copy has a mistake, so the original is shown. {problem}</source>
        <translation>Ada kesalahan pada salinanmu, jadi yang tampil adalah artikel asli. {problem}</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosarium</translation>
    </message>
    <message>
        <source>Side by side with {language}</source>
        <translation>Berdampingan dengan {language}</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Save the handout</source>
        <translation>Simpan bahan bacaan</translation>
    </message>
    <message>
        <source>Your copy is {path}

Edit it in any text editor; each save shows here at once. Delete it to get the original back.</source>
        <translation>Salinanmu ada di {path}

Sunting dengan penyunting teks apa saja; setiap kali disimpan, hasilnya langsung tampil di sini. Hapus berkas itu untuk kembali ke artikel asli.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>{label}: drag it, or click to change it</source>
        <translation>{label}: seret, atau klik untuk mengubahnya</translation>
    </message>
    <message>
        <source>Print the numbers now on the screen, in place of the lesson&apos;s own</source>
        <translation>Cetak angka yang sekarang ada di layar, bukan angka bawaan pelajaran</translation>
    </message>
    <message>
        <source>The program no longer has the function {name}.</source>
        <translation>Fungsi {name} sudah tidak ada di program ini.</translation>
    </message>
    <message>
        <source>Your own rule.</source>
        <translation>Aturanmu sendiri.</translation>
    </message>
    <message>
        <source>You have replaced the rule “{title}”. What is said here about the built-in one comes back when you restore it.</source>
        <translation>Kamu sudah mengganti aturan “{title}”. Penjelasan tentang aturan bawaannya muncul lagi di sini setelah aturan itu kamu pulihkan.</translation>
    </message>
</context>
<context>
    <name>ArticlePanel</name>
    <message>
        <source>Contents</source>
        <translation>Daftar isi</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Perkecil teks</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Perbesar teks</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Lainnya</translation>
    </message>
</context>
<context>
    <name>Asteroids</name>
    <message>
        <source>4. If no asteroid is left, send a wave</source>
        <translation>4. Jika asteroid habis, kirim gelombang baru</translation>
    </message>
    <message>
        <source>Give each a random rotation</source>
        <translation>Beri masing-masing rotasi acak</translation>
    </message>
    <message>
        <source>4. If some are left, wait</source>
        <translation>4. Jika masih ada, tunggu</translation>
    </message>
    <message>
        <source>5. Move each asteroid, and test the shots</source>
        <translation>5. Gerakkan tiap asteroid, lalu uji peluru</translation>
    </message>
    <message>
        <source>If the gap is 0 or more, try the next shot</source>
        <translation>Jika celah 0 atau lebih, coba peluru berikutnya</translation>
    </message>
    <message>
        <source>If the gap is below 0, remove both and stop</source>
        <translation>Jika celah kurang dari 0, hapus keduanya dan berhenti</translation>
    </message>
    <message>
        <source>If it was big enough, split it</source>
        <translation>Jika cukup besar, pecahkan</translation>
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
        <source>If the gap is 0 or more, the ship is safe</source>
        <translation>Jika celah 0 atau lebih, pesawat aman</translation>
    </message>
    <message>
        <source>If the gap is below 0, lose a life</source>
        <translation>Jika celah kurang dari 0, satu nyawa hilang</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>Pesawat</translation>
    </message>
    <message>
        <source>On a click, point the ship at it</source>
        <translation>Saat diklik, arahkan pesawat ke sana</translation>
    </message>
    <message>
        <source>1. Steer the ship, and move it</source>
        <translation>1. Kemudikan pesawat, lalu gerakkan</translation>
    </message>
    <message>
        <source>Past an edge, wrap to the opposite one</source>
        <translation>Lewat tepi, muncul di tepi seberang</translation>
    </message>
    <message>
        <source>2. If fire was pressed, add a shot</source>
        <translation>2. Jika tombol tembak ditekan, tambah peluru</translation>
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
        <source>If the timer is 0 or more, fly on</source>
        <translation>Jika pewaktu 0 atau lebih, terus melaju</translation>
    </message>
    <message>
        <source>If the timer is below 0, remove it</source>
        <translation>Jika pewaktu kurang dari 0, hapus</translation>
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
        <source>shot</source>
        <translation>peluru</translation>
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
        <translation>Klik untuk membidik dan menembak. Tombol: ← → putar, ↑ ↓ kecepatan, Spasi tembak.</translation>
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
        <translation>Per gelombang</translation>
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
        <translation>Kecepatan asteroid</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Putaran per tik</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Dorongan</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Kecepatan maks.</translation>
    </message>
    <message>
        <source>Ship radius</source>
        <translation>Jari-jari pesawat</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Kecepatan peluru</translation>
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
        <source>Your y went the wrong way. On a canvas, y grows downwards.</source>
        <translation>Arah y kamu terbalik. Di kanvas, y bertambah ke bawah.</translation>
    </message>
    <message>
        <source>That is the move itself. Now add it to the starting position.</source>
        <translation>Itu baru gerakannya. Sekarang tambahkan ke posisi awal.</translation>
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
        <source>Subtract the coordinates to get dx and dy, then use Pythagoras.</source>
        <translation>Kurangkan koordinatnya untuk mendapat dx dan dy, lalu pakai Pythagoras.</translation>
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
        <source>Check the test: subtract both radii from {d}, and look at the sign.</source>
        <translation>Periksa ujinya: kurangi {d} dengan kedua jari-jari, lalu lihat tandanya.</translation>
    </message>
    <message>
        <source>It is a hit. Now compare the asteroid&apos;s own radius, {r}, with {r_min}.</source>
        <translation>Memang kena. Sekarang bandingkan jari-jari asteroid itu sendiri, {r}, dengan {r_min}.</translation>
    </message>
    <message>
        <source>You started from 0°. Fragment 0 carries on the way the shot was going.</source>
        <translation>Kamu mulai dari 0°. Pecahan 0 meneruskan arah peluru.</translation>
    </message>
    <message>
        <source>Start at the shot&apos;s rotation and go clockwise in equal steps. Past 360°, subtract 360°.</source>
        <translation>Mulai dari rotasi peluru, lalu maju searah jarum jam dengan sudut yang sama. Jika lewat 360°, kurangi 360°.</translation>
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
        <translation>Pecahnya kelebihan satu kali: jari-jari tepat {r_min} tidak lebih dari {r_min}.</translation>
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
    <message>
        <source>Asteroid {number}</source>
        <translation>Asteroid {number}</translation>
    </message>
    <message>
        <source>Shot {number}</source>
        <translation>Peluru {number}</translation>
    </message>
    <message>
        <source>You left out the − {quarterTurn}°. A rotation of 0° points up, not to the right.</source>
        <translation>Kamu melewatkan − {quarterTurn}°. Rotasi 0° mengarah ke atas, bukan ke kanan.</translation>
    </message>
    <message>
        <source>Subtract {quarterTurn}° first, and check that your calculator is set to degrees.</source>
        <translation>Kurangi {quarterTurn}° dulu, dan pastikan kalkulatormu memakai derajat.</translation>
    </message>
    <message>
        <source>x′ = {x′=} and y′ = {y′=}</source>
        <translation>x′ = {x′=} dan y′ = {y′=}</translation>
    </message>
    <message>
        <source>You added dx and dy. The straight distance is {=d}.</source>
        <translation>Kamu menjumlahkan dx dan dy. Jarak lurusnya adalah {=d}.</translation>
    </message>
    <message>
        <source>d = {d=} and g = {g=}</source>
        <translation>d = {d=} dan g = {g=}</translation>
    </message>
    <message>
        <source>A shot with rotation θ = {θ}° (the dashed arrow) splits an asteroid into n = {n} fragments, spread over α = {α}°. Fragment k = 0, 1, … gets the rotation {=θ_k}. Mark where each fragment will cross the ring. Its marks are 15° apart.</source>
        <translation>Peluru dengan rotasi θ = {θ}° (panah putus-putus) memecah asteroid menjadi n = {n} pecahan, yang menyebar selebar α = {α}°. Pecahan k = 0, 1, … mendapat rotasi {=θ_k}. Tandai tempat tiap pecahan akan melintasi cincin. Garis skalanya berjarak 15°.</translation>
    </message>
    <message>
        <source>You shared out only half a turn. The fragments share all {α}°.</source>
        <translation>Kamu hanya membagi setengah putaran. Pecahan berbagi seluruh {α}°.</translation>
    </message>
    <message>
        <source>A wave has {N} asteroids of radius {R}. A hit removes an asteroid, and if its radius r was over {r_min} it leaves {n} fragments of radius {=r′}. How many hits clear the whole wave?</source>
        <translation>Satu gelombang berisi {N} asteroid berjari-jari {R}. Asteroid yang kena dihapus, dan jika jari-jarinya, r, lebih dari {r_min} ia meninggalkan {n} pecahan berjari-jari {=r′}. Berapa tembakan harus kena agar gelombang itu habis?</translation>
    </message>
    <message>
        <source>The list of asteroids is empty, so a wave of {N} with radius {R} starts at {start}, just off the canvas.</source>
        <translation>Daftar asteroid kosong, jadi gelombang berisi {N} asteroid berjari-jari {R} mulai di {start}, sedikit di luar kanvas.</translation>
    </message>
    <message>
        <source>Asteroid {i} gets the rotation {θ}°, drawn at random from 0 to {lastRotation}. It will keep that course until it is hit.</source>
        <translation>Asteroid {i} mendapat rotasi {θ}°, diundi dari 0 sampai {lastRotation}. Arahnya tetap begitu sampai ia tertembak.</translation>
    </message>
    <message>
        <source>Asteroids in the list: {count}. A new wave comes only when it is empty.</source>
        <translation>Asteroid dalam daftar: {count}. Gelombang baru hanya datang saat daftar itu kosong.</translation>
    </message>
    <message>
        <source>It is the turn of asteroid {i}, of radius {r}. It moves, and is then tested against the shots, oldest first. Shots to test: {shots}.</source>
        <translation>Giliran asteroid {i}, berjari-jari {r}. Ia bergerak, lalu diuji terhadap peluru, mulai dari yang terlama. Peluru yang akan diuji: {shots}.</translation>
    </message>
    <message>
        <source>Shot {number} misses: the centres are {d} apart, and the gap {g=} is not below 0.</source>
        <translation>Peluru {number} meleset: jarak kedua pusat {d}, dan celah {g=} tidak kurang dari 0.</translation>
    </message>
    <message>
        <source>Shot {number} hits: the centres are {d} apart, and the gap {g=} is below 0. Both are removed, and the score grows.</source>
        <translation>Peluru {number} kena: jarak kedua pusat {d}, dan celah {g=} kurang dari 0. Keduanya dihapus, dan skor bertambah.</translation>
    </message>
    <message>
        <source>Its radius {r} is over {r_min}, so it splits in {n}. Each fragment has the radius {r′=}, and starts where the asteroid was.</source>
        <translation>Jari-jarinya {r}, lebih dari {r_min}, jadi ia pecah menjadi {n}. Tiap pecahan berjari-jari {r′=}, dan mulai di tempat asteroid tadi.</translation>
    </message>
    <message>
        <source>Fragment {k} gets the rotation {θ_k=}, and points at {heading}. It joins the end of the list, and first moves in the next tick.</source>
        <translation>Pecahan {k} mendapat rotasi {θ_k=}, dan mengarah ke {heading}. Ia masuk ke ujung daftar dan baru bergerak pada tik berikutnya.</translation>
    </message>
    <message>
        <source>The ship is a circle too, of radius {r_0}, and is tested against each asteroid. Lives left: {L′}.</source>
        <translation>Pesawat juga sebuah lingkaran, berjari-jari {r_0}, dan diuji terhadap tiap asteroid. Sisa nyawa: {L′}.</translation>
    </message>
    <message>
        <source>Asteroid {number} is clear of the ship: the gap {g=} is not below 0.</source>
        <translation>Asteroid {number} tidak menyentuh pesawat: celah {g=} tidak kurang dari 0.</translation>
    </message>
    <message>
        <source>Asteroid {number} touches the ship: the gap {g=} is below 0. A life is lost; if one is left, a shielded ship starts in the middle.</source>
        <translation>Asteroid {number} menyentuh pesawat: celah {g=} kurang dari 0. Satu nyawa hilang; jika masih ada sisa, pesawat berperisai muncul di tengah.</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Contoh</translation>
    </message>
    <message>
        <source>The latest split</source>
        <translation>Pemecahan terakhir</translation>
    </message>
    <message>
        <source>θ: the shot&apos;s rotation</source>
        <translation>θ: rotasi peluru</translation>
    </message>
    <message>
        <source>m: how many times a radius R splits</source>
        <translation>m: berapa kali jari-jari R bisa pecah</translation>
    </message>
    <message>
        <source>A fragment&apos;s radius</source>
        <translation>Jari-jari pecahan</translation>
    </message>
    <message>
        <source>Wrapping round at the edges</source>
        <translation>Muncul di tepi seberang</translation>
    </message>
    <message>
        <source>x′, y′: where the move leads</source>
        <translation>x′, y′: tujuan gerakan</translation>
    </message>
    <message>
        <source>The ship&apos;s new rotation</source>
        <translation>Rotasi baru pesawat</translation>
    </message>
    <message>
        <source>k: 1 while the key is held (R is →, L is ←)</source>
        <translation>k: 1 selama tombol ditahan (R untuk →, L untuk ←)</translation>
    </message>
    <message>
        <source>The ship&apos;s new speed</source>
        <translation>Kecepatan baru pesawat</translation>
    </message>
    <message>
        <source>k: 1 while the key is held (U is ↑, D is ↓)</source>
        <translation>k: 1 selama tombol ditahan (U untuk ↑, D untuk ↓)</translation>
    </message>
    <message>
        <source>v₀: the ship&apos;s speed</source>
        <translation>v₀: kecepatan pesawat</translation>
    </message>
    <message>
        <source>Lives left after c crashes</source>
        <translation>Sisa nyawa setelah c tabrakan</translation>
    </message>
    <message>
        <source>w: its frame&apos;s width in the sheet</source>
        <translation>w: lebar frame di sprite sheet</translation>
    </message>
    <message>
        <source>The frame after t seconds</source>
        <translation>Frame setelah t detik</translation>
    </message>
    <message>
        <source>F: how many frames it has</source>
        <translation>F: jumlah frame yang dimilikinya</translation>
    </message>
    <message>
        <source>How a game starts</source>
        <translation>Awal permainan</translation>
    </message>
    <message>
        <source>Ship: {F} frames</source>
        <translation>Pesawat: {F} frame</translation>
    </message>
    <message>
        <source>Shot: {F} frames</source>
        <translation>Peluru: {F} frame</translation>
    </message>
    <message>
        <source>The click is {offset:1} away from the ship. atan2 turns that offset into the angle {angle}°, and adding {quarterTurn}° gives the rotation {rotation}.</source>
        <translation>Selisih posisi klik dari pesawat adalah {offset:1}. atan2 mengubahnya menjadi sudut {angle}°, dan setelah ditambah {quarterTurn}° didapat rotasi {rotation}.</translation>
    </message>
    <message>
        <source>At speed {v} and rotation {rotation}, one move is {move}. That brings the centre to {position}.</source>
        <translation>Dengan kecepatan {v} dan rotasi {rotation}, satu gerakan adalah {move}. Pusatnya pun sampai di {position}.</translation>
    </message>
    <message>
        <source>The move leads to x′ = {x′} and y′ = {y′}, which is past an edge. So the centre wraps round to {position}.</source>
        <translation>Gerakannya menuju x′ = {x′} dan y′ = {y′}, melewati tepi. Maka pusatnya pindah ke seberang, di {position}.</translation>
    </message>
    <message>
        <source>A shot starts at the ship with its rotation, {rotation}. Its speed is {v} and its timer starts at {T}, so it can fly {s=} pixels.</source>
        <translation>Peluru mulai di pesawat dengan rotasi yang sama, {rotation}. Kecepatannya {v} dan pewaktunya mulai dari {T}, jadi jangkauannya {s=} piksel.</translation>
    </message>
    <message>
        <source>Shots in the list: {count}. Each counts down its timer, and moves if it still has time.</source>
        <translation>Peluru dalam daftar: {count}. Pewaktu tiap peluru menghitung mundur, dan ia bergerak jika waktunya masih ada.</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {timer}. That is not below 0, so it flies on.</source>
        <translation>Pewaktu peluru {j} turun menjadi {timer}. Itu tidak kurang dari 0, jadi ia terus melaju.</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {timer}, below 0, so the shot is removed. Otherwise it would wrap round for ever.</source>
        <translation>Pewaktu peluru {j} turun menjadi {timer}, kurang dari 0, jadi peluru dihapus. Kalau tidak, ia akan berkeliling selamanya.</translation>
    </message>
    <message>
        <source>{name}: the pixel&apos;s centre is {d=} from {centre}, within the radius {r}.</source>
        <translation>{name}: pusat piksel berjarak {d=} dari {centre}, di dalam jari-jari {r}.</translation>
    </message>
    <message>
        <source>{name}: the pixel&apos;s centre is {d=} from {centre}. That is beyond the radius {r}, but the corners of the frame stick out.</source>
        <translation>{name}: pusat piksel berjarak {d=} dari {centre}. Itu di luar jari-jari {r}, tetapi pojok-pojok frame menonjol keluar.</translation>
    </message>
    <message>
        <source>Turned by {rotation} and scaled by {z:3}, the frame puts the sheet&apos;s pixel {place} there.</source>
        <translation>Setelah frame diputar {rotation} dan diskalakan {z:3} kali, piksel {place} dari sprite sheet jatuh di situ.</translation>
    </message>
    <message>
        <source>The pixel is {d=} from the explosion at {centre}, within its radius {glow}. A dot of the glow, a spark or a trail lights it.</source>
        <translation>Piksel ini berjarak {d=} dari ledakan di {centre}, di dalam jari-jari {glow}. Titik cahaya, percikan, atau jejak menyalakannya.</translation>
    </message>
    <message>
        <source>The pixel is {d=} from the explosion at {centre}, beyond its radius {glow}. Only a spark or a trail reaches that far.</source>
        <translation>Piksel ini berjarak {d=} dari ledakan di {centre}, di luar jari-jari {glow}. Hanya percikan atau jejak yang sampai sejauh itu.</translation>
    </message>
    <message>
        <source>The sky comes first: pixel {pixel} is copied from the picture of the nebula.</source>
        <translation>Langit digambar lebih dulu: piksel {pixel} disalin dari gambar nebula.</translation>
    </message>
    <message>
        <source>Draw each explosion</source>
        <translation>Gambar tiap ledakan</translation>
    </message>
    <message>
        <source>The explosion at {centre} glows out to the radius {glow}. It is only for show, and can hit nothing.</source>
        <translation>Ledakan di {centre} bercahaya sampai jari-jari {glow}. Ia hanya hiasan dan tidak bisa mengenai apa pun.</translation>
    </message>
    <message>
        <source>{name}: the {w}×{w} frame at {corner} of the sheet is turned by {rotation} and scaled by {z=}, to fit a circle of radius {r}.</source>
        <translation>{name}: frame {w}×{w} di {corner} pada sprite sheet diputar {rotation} dan diskalakan {z=} kali, agar pas dengan lingkaran berjari-jari {r}.</translation>
    </message>
    <message>
        <source>Write the score</source>
        <translation>Tulis skor</translation>
    </message>
    <message>
        <source>The score, {score}, is written over everything, in white digits with a dark shadow.</source>
        <translation>Skor, {score}, ditulis di atas semuanya, dengan angka putih berbayangan gelap.</translation>
    </message>
    <message>
        <source>Show the lives that are left</source>
        <translation>Tampilkan sisa nyawa</translation>
    </message>
    <message>
        <source>A small ship in the corner stands for each life. Lives left: {lives}.</source>
        <translation>Tiap pesawat kecil di pojok mewakili satu nyawa. Sisa nyawa: {lives}.</translation>
    </message>
    <message>
        <source>After the side keys, the ship&apos;s rotation is {θ′_0=}. After the up and down keys, its speed is {v′_0}; it was {v_0}.</source>
        <translation>Setelah tombol kiri dan kanan dibaca, rotasi pesawat {θ′_0=}. Setelah tombol atas dan bawah, kecepatannya {v′_0}; sebelumnya {v_0}.</translation>
    </message>
    <message>
        <source>Smaller pieces</source>
        <translation>Pecahan lebih kecil</translation>
    </message>
    <message>
        <source>Each fragment is half as wide as the asteroid that broke. Make it a quarter as wide, whatever r is.</source>
        <translation>Lebar tiap pecahan setengah dari asteroid yang pecah. Jadikan seperempatnya, berapa pun r.</translation>
    </message>
    <message>
        <source>r is the radius of the asteroid, and r′ is that of each fragment.</source>
        <translation>r adalah jari-jari asteroid, dan r′ jari-jari tiap pecahan.</translation>
    </message>
    <message>
        <source>Dividing by 2 gives a half. What gives a quarter?</source>
        <translation>Dibagi 2 hasilnya setengah. Dibagi berapa supaya seperempat?</translation>
    </message>
    <message>
        <source>Mend the steering</source>
        <translation>Perbaiki kemudinya</translation>
    </message>
    <message>
        <source>The pilot steers right and then left, but the ship turns right both times. One sign is wrong.</source>
        <translation>Pilot membelok ke kanan lalu ke kiri, tetapi pesawat dua kali berbelok ke kanan. Ada satu tanda yang salah.</translation>
    </message>
    <message>
        <source>A rotation grows clockwise, so turning left must make it smaller.</source>
        <translation>Rotasi bertambah searah jarum jam, jadi belok kiri harus menguranginya.</translation>
    </message>
    <message>
        <source>While ← is held, the bracket comes to 1. It should come to −1.</source>
        <translation>Selama ← ditahan, isi kurung bernilai 1. Seharusnya −1.</translation>
    </message>
    <message>
        <source>A ship that slows down</source>
        <translation>Pesawat yang melambat</translation>
    </message>
    <message>
        <source>Give the ship friction. In each tick it first loses a tenth of its speed, and then the keys add or take away a, as they do now.</source>
        <translation>Beri pesawat gesekan. Tiap tik, kecepatannya berkurang sepersepuluh dulu, lalu tombol menambah atau mengurangi a, seperti sekarang.</translation>
    </message>
    <message>
        <source>What loses a tenth keeps nine tenths.</source>
        <translation>Kalau hilang sepersepuluh, sisanya sembilan persepuluh.</translation>
    </message>
    <message>
        <source>Multiply only the old speed by 9/10, and leave the keys&apos; part as it is.</source>
        <translation>Kalikan kecepatan lamanya saja dengan 9/10, dan biarkan bagian tombolnya.</translation>
    </message>
    <message>
        <source>An even cone</source>
        <translation>Kerucut yang rata</translation>
    </message>
    <message>
        <source>Centre the fragments on the shot. The first heads α/2 anticlockwise from θ, the last α/2 clockwise, and the others lie evenly between them.</source>
        <translation>Jadikan arah peluru sebagai tengah sebaran. Pecahan pertama menyimpang α/2 dari θ berlawanan arah jarum jam, yang terakhir α/2 searah jarum jam, dan sisanya tersebar rata di antaranya.</translation>
    </message>
    <message>
        <source>Fragment 0 should head at θ − α/2, so start from there.</source>
        <translation>Pecahan 0 harus mengarah ke θ − α/2, jadi mulailah dari situ.</translation>
    </message>
    <message>
        <source>Count the gaps between five fragments. There are not five.</source>
        <translation>Hitung celah di antara lima pecahan. Jumlahnya bukan lima.</translation>
    </message>
    <message>
        <source>n fragments have n − 1 gaps, so each gap is α / (n − 1).</source>
        <translation>Di antara n pecahan ada n − 1 celah, jadi tiap celah besarnya α / (n − 1).</translation>
    </message>
    <message>
        <source>Rocks that hunt</source>
        <translation>Batu pemburu</translation>
    </message>
    <message>
        <source>Make each asteroid fly straight at the ship, v pixels in each tick. The ship and its shots must move as before.</source>
        <translation>Buat tiap asteroid terbang lurus menuju pesawat, v piksel tiap tik. Pesawat dan pelurunya harus bergerak seperti semula.</translation>
    </message>
    <message>
        <source>For an asteroid, the two inputs w are the whole way to the ship: across, and down.</source>
        <translation>Bagi asteroid, kedua masukan w adalah seluruh jarak ke pesawat: ke samping dan ke bawah.</translation>
    </message>
    <message>
        <source>if(rock; A; B) gives A for an asteroid, and B for everything else.</source>
        <translation>jika(rock; A; B) menghasilkan A untuk asteroid, dan B untuk yang lain.</translation>
    </message>
    <message>
        <source>atan2 turns that way into an angle; its y comes first. For a rock, make b that angle.</source>
        <translation>atan2 mengubah kedua jarak itu menjadi sudut; y ditulis lebih dulu. Untuk batu, jadikan b sudut itu.</translation>
    </message>
    <message>
        <source>a game of your own</source>
        <translation>gim buatanmu</translation>
    </message>
    <message>
        <source>Here the rocks fly in spirals. Invent your own laws of space: how the ship handles, how shots fly, and how rocks break. Then take the game home, and let a friend play.</source>
        <translation>Di sini batu-batu terbang dalam spiral. Ciptakan hukum antariksamu sendiri: cara pesawat dikemudikan, cara peluru terbang, dan cara batu pecah. Lalu bawa pulang gimnya, dan ajak temanmu bermain.</translation>
    </message>
    <message>
        <source>The ship, the shots and the rocks do not all move alike.</source>
        <translation>Pesawat, peluru, dan batu tidak semuanya bergerak dengan cara yang sama.</translation>
    </message>
    <message>
        <source>At least two rules are yours, and one number has a slider.</source>
        <translation>Sedikitnya dua aturan kamu tulis sendiri, dan satu angka punya penggeser.</translation>
    </message>
    <message>
        <source>With crashes on, a friend can score 20, but not easily.</source>
        <translation>Saat pesawat bisa menabrak, temanmu bisa meraih skor 20, tetapi tidak dengan mudah.</translation>
    </message>
    <message>
        <source>You can explain one move, with its numbers.</source>
        <translation>Kamu bisa menjelaskan satu gerakan, lengkap dengan angkanya.</translation>
    </message>
    <message>
        <source>Asteroid {i} gets the rotation {θ}°, drawn at random from 0 to {lastRotation}. Your rule decides where it goes.</source>
        <translation>Asteroid {i} mendapat rotasi {θ}°, diundi dari 0 sampai {lastRotation}. Aturanmu menentukan ke mana ia pergi.</translation>
    </message>
    <message>
        <source>Add fragment k, and give it a rotation</source>
        <translation>Tambahkan pecahan k, dan beri rotasi</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Satu gerakan</translation>
    </message>
    <message>
        <source>After the side keys, the ship&apos;s rotation is {θ′_0=}. By your rule, its speed is {v′_0}; it was {v_0}.</source>
        <translation>Setelah tombol kiri dan kanan dibaca, rotasi pesawat {θ′_0=}. Menurut aturanmu, kecepatannya {v′_0}; sebelumnya {v_0}.</translation>
    </message>
    <message>
        <source>By your rule, this move is {move}. That brings the centre to {position}.</source>
        <translation>Menurut aturanmu, gerakan ini adalah {move}. Pusatnya pun sampai di {position}.</translation>
    </message>
    <message>
        <source>A shot starts at the ship with its rotation, {rotation}. Its speed is {v} and its timer starts at {T}. Your rule decides where it goes.</source>
        <translation>Peluru mulai di pesawat dengan rotasi yang sama, {rotation}. Kecepatannya {v} dan pewaktunya mulai dari {T}. Aturanmu menentukan ke mana ia pergi.</translation>
    </message>
    <message>
        <source>The timer of shot {j} drops to {timer}, below 0, so the shot is removed.</source>
        <translation>Pewaktu peluru {j} turun menjadi {timer}, kurang dari 0, jadi peluru dihapus.</translation>
    </message>
    <message>
        <source>the seconds since the game began</source>
        <translation>detik sejak gim dimulai</translation>
    </message>
    <message>
        <source>the ship&apos;s speed so far</source>
        <translation>kecepatan pesawat sebelumnya</translation>
    </message>
    <message>
        <source>how many fragments there are</source>
        <translation>banyaknya pecahan</translation>
    </message>
    <message>
        <source>the shot&apos;s rotation</source>
        <translation>rotasi peluru</translation>
    </message>
    <message>
        <source>the fragment&apos;s number, from 0 to n − 1</source>
        <translation>nomor pecahan, dari 0 sampai n − 1</translation>
    </message>
    <message>
        <source>the spread</source>
        <translation>sebaran</translation>
    </message>
    <message>
        <source>the fragment&apos;s rotation; 0° is up, 90° is right</source>
        <translation>rotasi pecahan; 0° ke atas, 90° ke kanan</translation>
    </message>
    <message>
        <source>Jet</source>
        <translation>Semburan</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Sayap</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Hujan</translation>
    </message>
    <message>
        <source>each fragment&apos;s radius; at most four fifths of r, so that a wave ends</source>
        <translation>jari-jari tiap pecahan; paling besar empat perlima r, supaya gelombang bisa habis</translation>
    </message>
    <message>
        <source>Same area</source>
        <translation>Luas tetap</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Debu</translation>
    </message>
    <message>
        <source>Tough rocks</source>
        <translation>Batu keras</translation>
    </message>
    <message>
        <source>where it is, from the left</source>
        <translation>letaknya, dari kiri</translation>
    </message>
    <message>
        <source>where it is, from the top</source>
        <translation>letaknya, dari atas</translation>
    </message>
    <message>
        <source>its rotation; 0° is up, 90° is right</source>
        <translation>rotasinya; 0° ke atas, 90° ke kanan</translation>
    </message>
    <message>
        <source>its speed</source>
        <translation>kecepatannya</translation>
    </message>
    <message>
        <source>the seconds since it appeared</source>
        <translation>umurnya, dalam detik</translation>
    </message>
    <message>
        <source>its radius</source>
        <translation>jari-jarinya</translation>
    </message>
    <message>
        <source>1 for the ship, otherwise 0</source>
        <translation>1 untuk pesawat, selain itu 0</translation>
    </message>
    <message>
        <source>1 for a shot, otherwise 0</source>
        <translation>1 untuk peluru, selain itu 0</translation>
    </message>
    <message>
        <source>1 for an asteroid, otherwise 0</source>
        <translation>1 untuk asteroid, selain itu 0</translation>
    </message>
    <message>
        <source>its last move, to the right</source>
        <translation>gerakan terakhirnya, ke kanan</translation>
    </message>
    <message>
        <source>its last move, downwards</source>
        <translation>gerakan terakhirnya, ke bawah</translation>
    </message>
    <message>
        <source>how far right the nearest asteroid is; for an asteroid, the ship</source>
        <translation>jarak ke kanan menuju asteroid terdekat; bagi asteroid, menuju pesawat</translation>
    </message>
    <message>
        <source>the same, downwards</source>
        <translation>sama, tetapi ke bawah</translation>
    </message>
    <message>
        <source>its next x, before it wraps round</source>
        <translation>x berikutnya, sebelum pindah ke tepi seberang</translation>
    </message>
    <message>
        <source>its next y, before it wraps round</source>
        <translation>y berikutnya, sebelum pindah ke tepi seberang</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Gravitasi</translation>
    </message>
    <message>
        <source>Ship on ice</source>
        <translation>Di atas es</translation>
    </message>
    <message>
        <source>Homing shots</source>
        <translation>Rudal</translation>
    </message>
    <message>
        <source>the thrust</source>
        <translation>dorongan</translation>
    </message>
    <message>
        <source>the top speed</source>
        <translation>kecepatan maksimum</translation>
    </message>
    <message>
        <source>1 while ↑ is held, otherwise 0</source>
        <translation>1 selama ↑ ditahan, selain itu 0</translation>
    </message>
    <message>
        <source>1 while ↓ is held, otherwise 0</source>
        <translation>1 selama ↓ ditahan, selain itu 0</translation>
    </message>
    <message>
        <source>its new speed; below 0 it flies backwards</source>
        <translation>kecepatan barunya; di bawah 0 ia terbang mundur</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Gesekan</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Ubur-ubur</translation>
    </message>
    <message>
        <source>the ship&apos;s rotation so far</source>
        <translation>rotasi pesawat sebelumnya</translation>
    </message>
    <message>
        <source>the turn rate</source>
        <translation>putaran per tik</translation>
    </message>
    <message>
        <source>1 while → is held, otherwise 0</source>
        <translation>1 selama → ditahan, selain itu 0</translation>
    </message>
    <message>
        <source>1 while ← is held, otherwise 0</source>
        <translation>1 selama ← ditahan, selain itu 0</translation>
    </message>
    <message>
        <source>the rotation that points at the nearest asteroid</source>
        <translation>rotasi yang mengarah ke asteroid terdekat</translation>
    </message>
    <message>
        <source>its new rotation; 0° is up, 90° is right</source>
        <translation>rotasi barunya; 0° ke atas, 90° ke kanan</translation>
    </message>
    <message>
        <source>Auto-aim</source>
        <translation>Bidik sendiri</translation>
    </message>
    <message>
        <source>Like a car</source>
        <translation>Seperti mobil</translation>
    </message>
    <message>
        <source>Dizzy pilot</source>
        <translation>Pilot pusing</translation>
    </message>
    <message>
        <source>By your rule, the ship&apos;s rotation is {θ′_0}°. Its speed is {v′_0}; it was {v_0}.</source>
        <translation>Menurut aturanmu, rotasi pesawat {θ′_0}°. Kecepatannya {v′_0}; sebelumnya {v_0}.</translation>
    </message>
    <message>
        <source>An asteroid that lies wholly under others, or exactly under its twin, is not drawn at all. Left out of this frame: {hidden}.</source>
        <translation>Asteroid yang seluruhnya tertutup asteroid lain, atau tepat di bawah kembarannya, tidak digambar sama sekali. Yang dilewati di frame ini: {hidden}.</translation>
    </message>
    <message>
        <source>the radius of the asteroid that splits</source>
        <translation>jari-jari asteroid yang pecah</translation>
    </message>
    <message>
        <source>An asteroid at {from} has rotation θ = {θ}° and speed v = {v}. One move takes it to x′ = {=x′} and y′ = {=y′}. Where is that? Give two decimals.</source>
        <translation>Asteroid di {from} punya rotasi θ = {θ}° dan kecepatan v = {v}. Satu gerakan membawanya ke x′ = {=x′} dan y′ = {=y′}. Di mana itu? Tulis dua angka desimal.</translation>
    </message>
    <message>
        <source>An asteroid of radius r = {r} is at {centre}, and a shot of radius rₛ = {r_s} is at {shot}. Their centres are d = {=d} apart. Work out the gap g = {=g}. They touch if {=test}.</source>
        <translation>Asteroid berjari-jari r = {r} ada di {centre}, dan peluru berjari-jari rₛ = {r_s} ada di {shot}. Jarak kedua pusatnya d = {=d}. Hitung celah g = {=g}. Keduanya bersentuhan jika {=test}.</translation>
    </message>
    <message>
        <source>The centres of a shot (radius rₛ = {r_s}) and an asteroid (radius r = {r}) are d = {d} apart. The gap is g = {=g}, and they touch if {=test}. An asteroid that is hit splits only if its radius is over {r_min}. What happens?</source>
        <translation>Pusat peluru (jari-jari rₛ = {r_s}) dan pusat asteroid (jari-jari r = {r}) berjarak d = {d}. Celahnya g = {=g}, dan keduanya bersentuhan jika {=test}. Asteroid yang kena hanya pecah jika jari-jarinya lebih dari {r_min}. Apa yang terjadi?</translation>
    </message>
    <message>
        <source>The asteroids</source>
        <translation>Asteroid</translation>
    </message>
    <message>
        <source>Turned by {rotation} and scaled by {z:3}, the frame puts the sheet&apos;s pixel {place} there. The shield makes it blink, so that pixel is blended in with alpha {opacity}.</source>
        <translation>Setelah frame diputar {rotation} dan diskalakan {z:3} kali, piksel {place} dari sprite sheet jatuh di situ. Perisai membuatnya berkedip, jadi piksel itu dicampurkan dengan alfa {opacity}.</translation>
    </message>
</context>
<context>
    <name>Atlas</name>
    <message>
        <source>this art would not fit in a scene file, whose limit is {limit} MiB; make the picture smaller, or use fewer frames</source>
        <translation>gambar ini tidak akan muat dalam berkas adegan, yang batasnya {limit} MiB; perkecil gambarnya, atau kurangi frame-nya</translation>
    </message>
    <message>
        <source>{count} frames are past the limit of {limit} frames</source>
        <translation>{count} frame melebihi batas {limit} frame</translation>
    </message>
    <message>
        <source>“spriteSourceSize” puts it outside its “sourceSize”</source>
        <translation>“spriteSourceSize” menempatkannya di luar “sourceSize”</translation>
    </message>
    <message>
        <source>there is no frame “{name}”</source>
        <translation>tidak ada frame “{name}”</translation>
    </message>
    <message>
        <source>tag “{name}”</source>
        <translation>tag “{name}”</translation>
    </message>
    <message>
        <source>the tags together list more than {limit} frames</source>
        <translation>seluruh tag memuat lebih dari {limit} frame</translation>
    </message>
    <message>
        <source>frame “{name}”</source>
        <translation>frame “{name}”</translation>
    </message>
    <message>
        <source>the atlas has no frames</source>
        <translation>atlas ini tidak berisi frame</translation>
    </message>
    <message>
        <source>the frames together are past the limit of {limit} megapixels</source>
        <translation>seluruh frame melebihi batas {limit} megapiksel</translation>
    </message>
    <message>
        <source>{frame}, of {w}×{h} at ({x}, {y}), lies outside the picture of {width}×{height}</source>
        <translation>{frame}, berukuran {w}×{h} di ({x}, {y}), berada di luar gambar {width}×{height}</translation>
    </message>
    <message>
        <source>{path}: this is a folder; add a name for the files</source>
        <translation>{path}: ini folder; tambahkan nama untuk berkasnya</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animasi</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Semua frame</translation>
    </message>
    <message>
        <source>Played by CSS</source>
        <translation>Diputar dengan CSS</translation>
    </message>
    <message>
        <source>Played on a canvas</source>
        <translation>Diputar di kanvas</translation>
    </message>
    <message>
        <source>The sprite sheet</source>
        <translation>Sprite sheet</translation>
    </message>
    <message>
        <source>no whole frame of {w}×{h} fits in a picture of {width}×{height} with a margin of {margin}</source>
        <translation>tidak ada frame utuh {w}×{h} yang muat dalam gambar {width}×{height} dengan margin {margin}</translation>
    </message>
    <message>
        <source>a page can have at most {most} elements, not {count}</source>
        <translation>satu halaman memuat paling banyak {most} elemen, bukan {count}</translation>
    </message>
    <message>
        <source>element {n}</source>
        <translation>elemen {n}</translation>
    </message>
    <message>
        <source>The tag “{name}” is left out, because its frames are not in this file.</source>
        <translation>Tag “{name}” dilewati karena frame-nya tidak ada di berkas ini.</translation>
    </message>
    <message>
        <source>The tag “{name}” is shorter, because some of its frames are not in this file.</source>
        <translation>Tag “{name}” jadi lebih pendek karena sebagian frame-nya tidak ada di berkas ini.</translation>
    </message>
    <message>
        <source>this is Aseprite&apos;s own file. In Aseprite, choose File ▸ Export Sprite Sheet, tick Output File and JSON Data under Output, and then open the JSON here</source>
        <translation>ini berkas asli Aseprite. Di Aseprite, pilih File ▸ Export Sprite Sheet, centang Output File dan JSON Data di bagian Output, lalu buka JSON-nya di sini</translation>
    </message>
    <message>
        <source>Only {atlas} was opened. It does not use {other}.</source>
        <translation>Hanya {atlas} yang dibuka. Atlas itu tidak memakai {other}.</translation>
    </message>
    <message>
        <source>the XML is damaged at line {line}</source>
        <translation>XML-nya rusak di baris {line}</translation>
    </message>
</context>
<context>
    <name>Buffer</name>
    <message>
        <source>Where a pixel lies in memory</source>
        <translation>Letak piksel di memori</translation>
    </message>
    <message>
        <source>Four bytes as one number</source>
        <translation>Empat bita sebagai satu bilangan</translation>
    </message>
    <message>
        <source>Is the pixel inside the disc?</source>
        <translation>Apakah piksel ada di dalam cakram?</translation>
    </message>
    <message>
        <source>Over: one channel, like paint</source>
        <translation>Tumpang: satu kanal, seperti cat</translation>
    </message>
    <message>
        <source>Additive: one channel, like light</source>
        <translation>Aditif: satu kanal, seperti cahaya</translation>
    </message>
    <message>
        <source>Does the dither keep the pixel?</source>
        <translation>Apakah dither memakai piksel ini?</translation>
    </message>
    <message>
        <source>Are the discs drawn in time?</source>
        <translation>Apakah cakram selesai tepat waktu?</translation>
    </message>
    <message>
        <source>How far a particle flies</source>
        <translation>Jarak terbang partikel</translation>
    </message>
    <message>
        <source>Whole pixels</source>
        <translation>Piksel utuh</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Dither</translation>
    </message>
    <message>
        <source>Anti-aliased</source>
        <translation>Dengan anti-alias</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradasi</translation>
    </message>
    <message>
        <source>A buffer of {w}×{h} pixels. Demo: {demo}.</source>
        <translation>Buffer berukuran {w}×{h} piksel. Demo: {demo}.</translation>
    </message>
    <message>
        <source>Pixel buffer</source>
        <translation>Buffer piksel</translation>
    </message>
    <message>
        <source>Drag to move the demo, or pick a tool and paint. Keys: arrows and Space.</source>
        <translation>Seret untuk memindahkan demo, atau pilih alat lalu melukis. Tombol: panah dan Spasi.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Pindah</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Piksel</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Cakram</translation>
    </message>
    <message>
        <source>The true circles</source>
        <translation>Lingkaran sebenarnya</translation>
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
        <translation>Pendar</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Api</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Asap</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Ledakan</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Tepi</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Lebar</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Tinggi</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Jari-jari</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Merah</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Hijau</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Biru</translation>
    </message>
    <message>
        <source>Paint with light (additive)</source>
        <translation>Melukis dengan cahaya (aditif)</translation>
    </message>
    <message>
        <source>Glow radius</source>
        <translation>Jari-jari pendar</translation>
    </message>
    <message>
        <source>Glow alpha</source>
        <translation>Alfa pendar</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Particle radius</source>
        <translation>Jari-jari partikel</translation>
    </message>
    <message>
        <source>Particle alpha</source>
        <translation>Alfa partikel</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Umur</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Clear: store zero in every pixel</source>
        <translation>Hapus: isi setiap piksel dengan nol</translation>
    </message>
    <message>
        <source>All {w}×{h} pixels become 0, which is transparent. Nothing drawn before is left.</source>
        <translation>Seluruh {w}×{h} piksel menjadi 0, yaitu transparan. Gambar sebelumnya tidak tersisa.</translation>
    </message>
    <message>
        <source>Round the position to a whole pixel</source>
        <translation>Bulatkan posisi ke piksel utuh</translation>
    </message>
    <message>
        <source>Draw the smooth version, to compare</source>
        <translation>Gambar versi halusnya sebagai pembanding</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Tumpang</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditif</translation>
    </message>
    <message>
        <source>Mixing</source>
        <translation>Campuran</translation>
    </message>
    <message>
        <source>Take one channel at a time. For red: {working}.</source>
        <translation>Kerjakan kanal demi kanal. Untuk merah: {working}.</translation>
    </message>
    <message>
        <source>You swapped the shares. The new colour gets a, and the old one gets 1 − a.</source>
        <translation>Bagiannya tertukar. Warna baru mendapat a, dan warna lama mendapat 1 − a.</translation>
    </message>
    <message>
        <source>You added it like light. Paint hides part of the old colour: multiply p by 1 − a.</source>
        <translation>Kamu menjumlahkannya seperti cahaya. Cat menutupi sebagian warna lama: kalikan p dengan 1 − a.</translation>
    </message>
    <message>
        <source>A byte holds 255 at most, so the sum stops there.</source>
        <translation>Satu bita paling besar 255, jadi jumlahnya berhenti di situ.</translation>
    </message>
    <message>
        <source>You mixed it like paint. Light hides nothing, so all of p stays.</source>
        <translation>Kamu mencampurnya seperti cat. Cahaya tidak menutupi apa pun, jadi p tetap utuh.</translation>
    </message>
    <message>
        <source>You added all of the light. Multiply c by its alpha first.</source>
        <translation>Kamu menambahkan seluruh cahayanya. Kalikan dulu c dengan alfanya.</translation>
    </message>
    <message>
        <source>Work out an index</source>
        <translation>Hitung indeks</translation>
    </message>
    <message>
        <source>Paint a disc</source>
        <translation>Warnai cakram</translation>
    </message>
    <message>
        <source>Pack four bytes</source>
        <translation>Kemas empat bita</translation>
    </message>
    <message>
        <source>Mix like paint</source>
        <translation>Campur seperti cat</translation>
    </message>
    <message>
        <source>Dither one row</source>
        <translation>Dither satu baris</translation>
    </message>
    <message>
        <source>Mix like light</source>
        <translation>Campur seperti cahaya</translation>
    </message>
    <message>
        <source>From index to pixel</source>
        <translation>Dari indeks ke piksel</translation>
    </message>
    <message>
        <source>Unpack a colour</source>
        <translation>Uraikan warna</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Indeks</translation>
    </message>
    <message>
        <source>Bytes before it</source>
        <translation>Bita sebelumnya</translation>
    </message>
    <message>
        <source>You swapped x and y. The second number, y, counts the rows.</source>
        <translation>Nilai x dan y tertukar. Bilangan kedua, y, menghitung baris.</translation>
    </message>
    <message>
        <source>You used the height. A row is as long as the buffer is wide.</source>
        <translation>Kamu memakai tingginya. Panjang satu baris sama dengan lebar buffer.</translation>
    </message>
    <message>
        <source>The index is right, but each pixel before it takes 4 bytes.</source>
        <translation>Indeksnya benar, tetapi setiap piksel sebelumnya memakai 4 bita.</translation>
    </message>
    <message>
        <source>Skip {y} whole rows of {w} pixels, then {x} pixels more.</source>
        <translation>Lewati {y} baris penuh berisi {w} piksel, lalu {x} piksel lagi.</translation>
    </message>
    <message>
        <source>You counted from 1. The first pixel has the index 0.</source>
        <translation>Kamu menghitung dari 1. Indeks piksel pertama adalah 0.</translation>
    </message>
    <message>
        <source>You counted down the columns. Memory runs along the rows.</source>
        <translation>Kamu menghitung per kolom. Di memori, piksel disimpan baris demi baris.</translation>
    </message>
    <message>
        <source>Divide {i} by {w}. The whole part is y, and the remainder is x.</source>
        <translation>Bagi {i} dengan {w}. Hasil baginya y, dan sisanya x.</translation>
    </message>
    <message>
        <source>A pixel&apos;s bytes in memory are R = {r}, G = {g}, B = {b} and A = 255. The first byte is the smallest part of the number (little-endian). Which hexadecimal number is it?</source>
        <translation>Bita sebuah piksel di memori adalah R = {r}, G = {g}, B = {b}, dan A = 255. Bita pertama menjadi bagian terkecil bilangannya (little-endian). Manakah bilangan heksadesimalnya?</translation>
    </message>
    <message>
        <source>That is the order in memory. In a number, the smallest part is written last.</source>
        <translation>Itu urutan di memori. Dalam bilangan, bagian terkecil ditulis paling belakang.</translation>
    </message>
    <message>
        <source>Alpha is in its place, but red and blue are swapped.</source>
        <translation>Alfa sudah di tempatnya, tetapi merah dan biru tertukar.</translation>
    </message>
    <message>
        <source>Alpha is the last byte, so it is the largest part and is written first.</source>
        <translation>Alfa adalah bita terakhir, jadi menjadi bagian terbesar dan ditulis paling depan.</translation>
    </message>
    <message>
        <source>The order is 0xAABBGGRR. Each pair of digits is sixteens, then ones.</source>
        <translation>Urutannya 0xAABBGGRR. Dalam tiap pasangan, angka pertama dikali 16, lalu ditambah angka kedua.</translation>
    </message>
    <message>
        <source>A = FF, B = {B}, G = {G}, R = {R}: {word}</source>
        <translation>A = FF, B = {B}, G = {G}, R = {R}: {word}</translation>
    </message>
    <message>
        <source>Red and blue are swapped: red is the last pair of digits.</source>
        <translation>Merah dan biru tertukar: merah adalah pasangan angka terakhir.</translation>
    </message>
    <message>
        <source>{channel} is not right yet. Its digits are {digits}: sixteens, then ones.</source>
        <translation>{channel} belum tepat. Angkanya {digits}: yang pertama dikali 16, lalu ditambah yang kedua.</translation>
    </message>
    <message>
        <source>Set red, green and blue so that the disc&apos;s pixels hold the number {word}.</source>
        <translation>Atur merah, hijau, dan biru agar piksel cakram berisi bilangan {word}.</translation>
    </message>
    <message>
        <source>The shape is right, but you cut off the centre&apos;s decimals. Round to the nearest pixel.</source>
        <translation>Bentuknya benar, tetapi desimal pusatnya kamu buang. Bulatkan ke piksel terdekat.</translation>
    </message>
    <message>
        <source>Your disc is too small: compare dx² + dy² with r², not with r.</source>
        <translation>Cakrammu terlalu kecil: bandingkan dx² + dy² dengan r², bukan dengan r.</translation>
    </message>
    <message>
        <source>Four pixels are missing. Where dx² + dy² equals r², the pixel is inside.</source>
        <translation>Kurang empat piksel. Jika dx² + dy² sama dengan r², pikselnya termasuk di dalam.</translation>
    </message>
    <message>
        <source>You painted the opposite pixels. The density must be more than the threshold.</source>
        <translation>Kamu mewarnai kebalikannya. Kerapatan harus lebih besar daripada ambang.</translation>
    </message>
    <message>
        <source>You used dx/r instead of 1 − dx/r. The glow is densest at its centre.</source>
        <translation>Kamu memakai dx/r, bukan 1 − dx/r. Pendar paling rapat di pusatnya.</translation>
    </message>
    <message>
        <source>The density starts at {a}, and falls by the same amount at each pixel.</source>
        <translation>Kerapatan dimulai dari {a}, lalu turun sama banyak di setiap piksel.</translation>
    </message>
    <message>
        <source>Densities: {list}</source>
        <translation>Kerapatan: {list}</translation>
    </message>
    <message>
        <source>A QPainter call for each pixel</source>
        <translation>Panggilan QPainter per piksel</translation>
    </message>
    <message>
        <source>A QPainter call for each disc</source>
        <translation>Panggilan QPainter per cakram</translation>
    </message>
    <message>
        <source>Writing into the buffer</source>
        <translation>Menulis langsung ke buffer</translation>
    </message>
    <message>
        <source>Grid and indices</source>
        <translation>Kisi dan indeks</translation>
    </message>
    <message>
        <source>p, pa: what is there; c: the new colour; A: the new alpha</source>
        <translation>p, pa: isi piksel; c: warna baru; A: alfa baru</translation>
    </message>
    <message>
        <source>dx, dy: how far the pixel is from the centre</source>
        <translation>dx, dy: jarak piksel dari pusat</translation>
    </message>
    <message>
        <source>An opaque pixel has the colour p = {p}, so pa = {pa} and A = {A}. Smoke of colour c = {c} is painted over it with alpha a = {a}. Each channel becomes {=p′}. What is the new colour?</source>
        <translation>Sebuah piksel pekat berwarna p = {p}, jadi pa = {pa} dan A = {A}. Asap berwarna c = {c} ditumpangkan dengan alfa a = {a}. Setiap kanal menjadi {=p′}. Apa warna barunya?</translation>
    </message>
    <message>
        <source>An opaque pixel has the colour p = {p}, so pa = {pa} and A = {A}. Light of colour c = {c} is added with alpha a = {a}. Each channel becomes {=p′}. What is the new colour?</source>
        <translation>Sebuah piksel pekat berwarna p = {p}, jadi pa = {pa} dan A = {A}. Cahaya berwarna c = {c} ditambahkan dengan alfa a = {a}. Setiap kanal menjadi {=p′}. Apa warna barunya?</translation>
    </message>
    <message>
        <source>A buffer is {w} pixels wide and {h} high, with 4 bytes a pixel. What is the index i = {=i} of pixel ({x}, {y}), and how many bytes come before it?</source>
        <translation>Sebuah buffer lebarnya {w} piksel dan tingginya {h}, dengan 4 bita per piksel. Berapa indeks i = {=i} untuk piksel ({x}, {y}), dan ada berapa bita sebelum piksel itu?</translation>
    </message>
    <message>
        <source>i = {i=}; 4·{i} = {byte} bytes</source>
        <translation>i = {i=}; 4·{i} = {byte} bita</translation>
    </message>
    <message>
        <source>This buffer is w = {w} pixels wide, and pixel (x, y) has the index {=i}. Paint the pixel whose index is {i}.</source>
        <translation>Lebar buffer ini w = {w} piksel, dan indeks piksel (x, y) adalah {=i}. Warnai piksel yang indeksnya {i}.</translation>
    </message>
    <message>
        <source>{i=}, so it is pixel {pixel}</source>
        <translation>{i=}, jadi pikselnya {pixel}</translation>
    </message>
    <message>
        <source>A disc of radius r = {r} is drawn at {position}. Round its centre to a whole pixel, then paint every pixel whose offset from it has {=inside}.</source>
        <translation>Cakram berjari-jari r = {r} digambar di {position}. Bulatkan pusatnya ke piksel utuh, lalu warnai setiap piksel yang selisihnya dari pusat memenuhi {=inside}.</translation>
    </message>
    <message>
        <source>The centre is {centre} and r² = {right}. Work out one quarter, then mirror it.</source>
        <translation>Pusatnya {centre} dan r² = {right}. Kerjakan seperempatnya, lalu cerminkan.</translation>
    </message>
    <message>
        <source>With the centre at {centre} and r² = {right}, {=inside} holds for {count} pixels</source>
        <translation>Dengan pusat {centre} dan r² = {right}, syarat {=inside} dipenuhi {count} piksel</translation>
    </message>
    <message>
        <source>This row of a dither disc starts at its centre; r = {r} and a = {a}. Under each pixel is its threshold t. Paint the pixels whose density {=D} is more than t. In this row, d = dx/r.</source>
        <translation>Baris cakram dither ini dimulai dari pusatnya; r = {r} dan a = {a}. Di bawah tiap piksel tertulis ambangnya, t. Warnai piksel yang kerapatannya, {=D}, lebih besar daripada t. Pada baris ini, d = dx/r.</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>contoh</translation>
    </message>
    <message>
        <source>the brush</source>
        <translation>kuas</translation>
    </message>
    <message>
        <source>How many pixels there are</source>
        <translation>Banyaknya piksel</translation>
    </message>
    <message>
        <source>Is the glow drawn at all?</source>
        <translation>Apakah pendarnya digambar?</translation>
    </message>
    <message>
        <source>Is the pixel inside the enlarged disc?</source>
        <translation>Apakah piksel ada di dalam cakram yang diperbesar?</translation>
    </message>
    <message>
        <source>Does the enlarged dither keep the pixel?</source>
        <translation>Apakah dither yang diperbesar memakai piksel ini?</translation>
    </message>
    <message>
        <source>Additive: the new alpha</source>
        <translation>Aditif: alfa yang baru</translation>
    </message>
    <message>
        <source>Over: the new alpha</source>
        <translation>Tumpang: alfa yang baru</translation>
    </message>
    <message>
        <source>particle {i}</source>
        <translation>partikel {i}</translation>
    </message>
    <message>
        <source>t: the share of its life gone by; u: its own random numbers</source>
        <translation>t: bagian umurnya yang sudah lewat; u: bilangan acak miliknya</translation>
    </message>
    <message>
        <source>t: the share of its life gone by</source>
        <translation>t: bagian umurnya yang sudah lewat</translation>
    </message>
    <message>
        <source>A particle&apos;s alpha</source>
        <translation>Alfa sebuah partikel</translation>
    </message>
    <message>
        <source>f: its strength at this age</source>
        <translation>f: kekuatannya pada umur ini</translation>
    </message>
    <message>
        <source>Fire: the path</source>
        <translation>Api: lintasan</translation>
    </message>
    <message>
        <source>Fire: the size</source>
        <translation>Api: ukuran</translation>
    </message>
    <message>
        <source>Fire: the colour</source>
        <translation>Api: warna</translation>
    </message>
    <message>
        <source>Smoke: the path</source>
        <translation>Asap: lintasan</translation>
    </message>
    <message>
        <source>Smoke: the size</source>
        <translation>Asap: ukuran</translation>
    </message>
    <message>
        <source>Smoke: the colour</source>
        <translation>Asap: warna</translation>
    </message>
    <message>
        <source>Explosion: the path</source>
        <translation>Ledakan: lintasan</translation>
    </message>
    <message>
        <source>Explosion: the size</source>
        <translation>Ledakan: ukuran</translation>
    </message>
    <message>
        <source>Explosion: the colour</source>
        <translation>Ledakan: warna</translation>
    </message>
    <message>
        <source>But that pixel lies outside the buffer, so nothing is written to it.</source>
        <translation>Namun, piksel itu ada di luar buffer, jadi tidak ada yang ditulis ke sana.</translation>
    </message>
    <message>
        <source>To compare, the same shape of radius {r} is drawn smoothly at {centre}: its pixels are partly transparent.</source>
        <translation>Sebagai pembanding, bentuk yang sama dengan jari-jari {r} digambar halus di {centre}: pikselnya tembus pandang sebagian.</translation>
    </message>
    <message>
        <source>The position {position} rounds to pixel {pixel}, whose index is {i=}.{but=}</source>
        <translation>Posisi {position} dibulatkan menjadi piksel {pixel}, yang indeksnya {i=}.{but=}</translation>
    </message>
    <message>
        <source>The fourth byte is the alpha</source>
        <translation>Bita keempat adalah alfa</translation>
    </message>
    <message>
        <source>Make it yellow</source>
        <translation>Jadikan kuning</translation>
    </message>
    <message>
        <source>This rule paints every pixel red. Change one number, so that they all become the brightest yellow.</source>
        <translation>Aturan ini mewarnai semua piksel merah. Ubah satu angka supaya semuanya menjadi kuning paling terang.</translation>
    </message>
    <message>
        <source>A screen mixes light, not paint. Each of R, G and B runs from 0 to 255.</source>
        <translation>Layar mencampur cahaya, bukan cat. R (merah), G (hijau), dan B (biru) masing-masing bernilai 0 sampai 255.</translation>
    </message>
    <message>
        <source>Red light and green light together look yellow.</source>
        <translation>Cahaya merah dan cahaya hijau yang digabung tampak kuning.</translation>
    </message>
    <message>
        <source>Mend the flag</source>
        <translation>Perbaiki benderanya</translation>
    </message>
    <message>
        <source>Indonesia&apos;s flag is red in its top half, and white in its bottom half. This one lies on its side.</source>
        <translation>Bendera Indonesia merah di separuh atas dan putih di separuh bawah. Yang ini malah terguling ke samping.</translation>
    </message>
    <message>
        <source>if(test; a; b) gives a where the test is true, and b everywhere else.</source>
        <translation>if(uji; a; b) menghasilkan a jika ujinya benar, dan b jika tidak.</translation>
    </message>
    <message>
        <source>x counts the columns, up to the width w. y counts the rows, down to the height h.</source>
        <translation>x menghitung kolom, sampai lebar w. y menghitung baris ke bawah, sampai tinggi h.</translation>
    </message>
    <message>
        <source>The top half is where y is less than half of h.</source>
        <translation>Separuh atas adalah tempat y kurang dari setengah h.</translation>
    </message>
    <message>
        <source>Mend the dirty smoke</source>
        <translation>Perbaiki asap yang kotor</translation>
    </message>
    <message>
        <source>Where the smoke is thin, it comes out too dark. A faint colour on an empty pixel should keep its full strength.</source>
        <translation>Di bagian yang tipis, asapnya terlalu gelap. Warna yang samar di atas piksel kosong seharusnya tidak ikut menggelap.</translation>
    </message>
    <message>
        <source>On an empty pixel pa is 0, so this rule stores c·a. It should store c.</source>
        <translation>Pada piksel kosong, pa bernilai 0, jadi aturan ini menyimpan c·a. Seharusnya c.</translation>
    </message>
    <message>
        <source>The shares of c and p add up to A. For an average, divide by the sum of the shares.</source>
        <translation>Bagian c dan bagian p berjumlah A. Untuk mendapat rata-rata, bagilah dengan jumlah bagian itu.</translation>
    </message>
    <message>
        <source>Put the whole sum in brackets, and divide it by A.</source>
        <translation>Beri tanda kurung pada seluruh penjumlahan, lalu bagi dengan A.</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>Sebuah cincin</translation>
    </message>
    <message>
        <source>Cut a round hole in the disc. The hole&apos;s radius is half of r, whatever r is.</source>
        <translation>Buat lubang bundar di tengah cakram. Jari-jari lubangnya setengah r, berapa pun r.</translation>
    </message>
    <message>
        <source>A pixel must pass two tests: near enough, and far enough. Join them with the word and.</source>
        <translation>Piksel harus lolos dua uji: cukup dekat, dan cukup jauh. Gabungkan keduanya dengan kata and.</translation>
    </message>
    <message>
        <source>hypot(dx; dy) is the pixel&apos;s distance from the centre.</source>
        <translation>hypot(dx; dy) adalah jarak piksel dari pusat.</translation>
    </message>
    <message>
        <source>That distance must be at least r / 2, and at most r.</source>
        <translation>Jarak itu harus paling sedikit r / 2 dan paling banyak r.</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>Air mancur</translation>
    </message>
    <message>
        <source>y must be 0 twice: when t is 0, and when t is 1. And up is negative.</source>
        <translation>y harus 0 dua kali: saat t bernilai 0 dan saat t bernilai 1. Ingat, ke atas berarti negatif.</translation>
    </message>
    <message>
        <source>t·(1 − t) is a parabola that is 0 at both ends. How high is it halfway?</source>
        <translation>t·(1 − t) adalah parabola yang bernilai 0 di kedua ujungnya. Berapa tingginya di tengah?</translation>
    </message>
    <message>
        <source>Halfway it is a quarter, and you need −s. What must you multiply it by?</source>
        <translation>Di tengah nilainya seperempat, padahal kamu butuh −s. Harus dikalikan berapa?</translation>
    </message>
    <message>
        <source>a spell of your own</source>
        <translation>sihir buatanmu sendiri</translation>
    </message>
    <message>
        <source>Turn the fire into a spell for a game: snow, a portal, fireworks, or a swarm of bees. Choose its path, size, colour and shape, and take it home.</source>
        <translation>Ubah api ini menjadi efek sihir untuk gim: salju, portal, kembang api, atau kawanan lebah. Tentukan lintasan, ukuran, warna, dan bentuknya, lalu bawa pulang.</translation>
    </message>
    <message>
        <source>A friend can guess what it is without being told.</source>
        <translation>Temanmu bisa menebak apa itu tanpa diberi tahu.</translation>
    </message>
    <message>
        <source>At least two rules are yours, and one number has a slider.</source>
        <translation>Sedikitnya dua aturan kamu tulis sendiri, dan satu angka punya penggeser.</translation>
    </message>
    <message>
        <source>Its particles change as they age, and differ from each other.</source>
        <translation>Partikelnya berubah seiring umur, dan berbeda satu sama lain.</translation>
    </message>
    <message>
        <source>You can explain one of its pixels, with its numbers.</source>
        <translation>Kamu bisa menjelaskan salah satu pikselnya, lengkap dengan angkanya.</translation>
    </message>
    <message>
        <source>A pixel&apos;s colour, from its place</source>
        <translation>Warna piksel, dari letaknya</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Rumus</translation>
    </message>
    <message>
        <source>Fire: the strength</source>
        <translation>Api: kekuatan</translation>
    </message>
    <message>
        <source>the time, in seconds</source>
        <translation>waktu, dalam detik</translation>
    </message>
    <message>
        <source>the pixel&apos;s column, from 0 on the left</source>
        <translation>kolom piksel, mulai dari 0 di kiri</translation>
    </message>
    <message>
        <source>the pixel&apos;s row, from 0 at the top</source>
        <translation>baris piksel, mulai dari 0 di atas</translation>
    </message>
    <message>
        <source>the share of its life gone by, from 0 to 1</source>
        <translation>bagian umurnya yang sudah lewat, dari 0 sampai 1</translation>
    </message>
    <message>
        <source>red, from 0 to 255</source>
        <translation>merah, dari 0 sampai 255</translation>
    </message>
    <message>
        <source>green, from 0 to 255</source>
        <translation>hijau, dari 0 sampai 255</translation>
    </message>
    <message>
        <source>blue, from 0 to 255</source>
        <translation>biru, dari 0 sampai 255</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bendera</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Matahari</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Papan catur</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Riak air</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>the picture&apos;s width</source>
        <translation>lebar gambar</translation>
    </message>
    <message>
        <source>the picture&apos;s height</source>
        <translation>tinggi gambar</translation>
    </message>
    <message>
        <source>the column that you last clicked</source>
        <translation>kolom yang terakhir kamu klik</translation>
    </message>
    <message>
        <source>the row that you last clicked</source>
        <translation>baris yang terakhir kamu klik</translation>
    </message>
    <message>
        <source>how far the pixel is to the right of the centre</source>
        <translation>seberapa jauh piksel di kanan pusat</translation>
    </message>
    <message>
        <source>how far it is below the centre</source>
        <translation>seberapa jauh ia di bawah pusat</translation>
    </message>
    <message>
        <source>the radius; only pixels within r each way are tested</source>
        <translation>jari-jari; hanya piksel sejauh r ke tiap arah yang diuji</translation>
    </message>
    <message>
        <source>whether the pixel is painted</source>
        <translation>apakah piksel itu diwarnai</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Cincin</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Persegi</translation>
    </message>
    <message>
        <source>Spinning star</source>
        <translation>Bintang putar</translation>
    </message>
    <message>
        <source>one channel of the new colour, from 0 to 255</source>
        <translation>satu kanal warna baru, dari 0 sampai 255</translation>
    </message>
    <message>
        <source>the new colour&apos;s alpha, from 0 to 1</source>
        <translation>alfa warna baru, dari 0 sampai 1</translation>
    </message>
    <message>
        <source>the same channel of the pixel that is there</source>
        <translation>kanal yang sama pada piksel yang sudah ada</translation>
    </message>
    <message>
        <source>that pixel&apos;s alpha; 0 if it is empty</source>
        <translation>alfa piksel itu; 0 jika kosong</translation>
    </message>
    <message>
        <source>the alpha that the pixel will have</source>
        <translation>alfa piksel itu nantinya</translation>
    </message>
    <message>
        <source>what the channel becomes, from 0 to 255</source>
        <translation>nilai baru kanal itu, dari 0 sampai 255</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Perkalian</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Selisih</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Belang</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Cahaya lembut</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>Meluap</translation>
    </message>
    <message>
        <source>Old TV</source>
        <translation>TV lama</translation>
    </message>
    <message>
        <source>its own random number, from 0 to 1</source>
        <translation>bilangan acak miliknya, dari 0 sampai 1</translation>
    </message>
    <message>
        <source>a second random number</source>
        <translation>bilangan acak kedua</translation>
    </message>
    <message>
        <source>a third random number</source>
        <translation>bilangan acak ketiga</translation>
    </message>
    <message>
        <source>how far a typical particle flies</source>
        <translation>jarak terbang partikel pada umumnya</translation>
    </message>
    <message>
        <source>how far it is to the right of the fire&apos;s base</source>
        <translation>seberapa jauh ia di kanan pangkal api</translation>
    </message>
    <message>
        <source>how far it is below the base; up is negative</source>
        <translation>seberapa jauh ia di bawah pangkal; ke atas berarti negatif</translation>
    </message>
    <message>
        <source>Fire rain</source>
        <translation>Hujan api</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Air mancur</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>the particle radius of the slider</source>
        <translation>jari-jari partikel pada penggeser</translation>
    </message>
    <message>
        <source>its radius, from 0 to 32</source>
        <translation>jari-jarinya, dari 0 sampai 32</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Percikan</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Detak jantung</translation>
    </message>
    <message>
        <source>Blue fire</source>
        <translation>Api biru</translation>
    </message>
    <message>
        <source>Witch&apos;s fire</source>
        <translation>Api penyihir</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Pelangi</translation>
    </message>
    <message>
        <source>To compare, a plain circle of radius {r} is drawn smoothly at {centre}: its pixels are partly transparent.</source>
        <translation>Sebagai pembanding, lingkaran biasa berjari-jari {r} digambar halus di {centre}: pikselnya sebagian transparan.</translation>
    </message>
    <message>
        <source>Work out a flame&apos;s place, size and colour</source>
        <translation>Hitung letak, ukuran, dan warna partikel api</translation>
    </message>
    <message>
        <source>Paint with a formula: visit every pixel</source>
        <translation>Lukis dengan rumus: kunjungi setiap piksel</translation>
    </message>
    <message>
        <source>The formula will colour all {w}×{h} pixels, row by row. The time is t = {t} s.</source>
        <translation>Rumus akan mewarnai semua {w}×{h} piksel, baris demi baris. Waktunya t = {t} s.</translation>
    </message>
    <message>
        <source>Your rule is too much work for one frame, and never reaches this row.</source>
        <translation>Aturanmu terlalu berat untuk satu frame, sehingga tidak sampai ke baris ini.</translation>
    </message>
    <message>
        <source>Work out its red, green and blue, and store them</source>
        <translation>Hitung merah, hijau, dan birunya, lalu simpan</translation>
    </message>
    <message>
        <source>With x = {x} and y = {y}, red is {R=}, green is {G=} and blue is {B=}. The pixel becomes {after}.</source>
        <translation>Dengan x = {x} dan y = {y}, merahnya {R=}, hijaunya {G=}, dan birunya {B=}. Piksel menjadi {after}.</translation>
    </message>
    <message>
        <source>One formula colours every pixel. Space stops the time, and starts it again.</source>
        <translation>Satu rumus mewarnai semua piksel. Spasi menghentikan waktu dan menjalankannya lagi.</translation>
    </message>
    <message>
        <source>Drag to move the fire. Space turns the smoke on and off.</source>
        <translation>Seret untuk memindahkan api. Spasi menyalakan dan mematikan asap.</translation>
    </message>
    <message>
        <source>Make each drop fly along a parabola. It leaves the ground at t = 0, is s high halfway through its life, and lands at t = 1. x is already right.</source>
        <translation>Buat tiap tetes air terbang mengikuti parabola. Ia berangkat saat t = 0, mencapai tinggi s di tengah umurnya, dan mendarat saat t = 1. x sudah benar.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Bola api</translation>
    </message>
    <message>
        <source>From red to blue</source>
        <translation>Dari merah ke biru</translation>
    </message>
    <message>
        <source>a new flame</source>
        <translation>partikel api baru</translation>
    </message>
    <message>
        <source>Make the fire blue</source>
        <translation>Buat apinya biru</translation>
    </message>
    <message>
        <source>R: red; B: blue. Each stays between 0 and 255</source>
        <translation>R: merah; B: biru. Nilainya tetap antara 0 dan 255</translation>
    </message>
    <message>
        <source>This flame has lived {t} of its life. The formulas put it at x = {x} and y = {y} from the fire&apos;s base, with radius {r} and the colour R = {R}, G = {G}, B = {B}.{then=}</source>
        <translation>Partikel api ini sudah menjalani {t} bagian umurnya. Rumus menempatkannya di x = {x} dan y = {y} dari pangkal api, dengan jari-jari {r} dan warna R = {R}; G = {G}; B = {B}.{then=}</translation>
    </message>
    <message>
        <source>Then its red loses {b}, and its blue gains as much.</source>
        <translation>Lalu merahnya berkurang {b}, dan birunya bertambah sebanyak itu.</translation>
    </message>
    <message>
        <source>Erase: store zero inside a circle</source>
        <translation>Penghapus: isi lingkaran dengan nol</translation>
    </message>
    <message>
        <source>Every pixel within {r} of {centre} becomes 0, which is transparent.</source>
        <translation>Setiap piksel yang berjarak paling jauh {r} dari {centre} menjadi 0, yaitu transparan.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Penghapus</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Kanvas</translation>
    </message>
</context>
<context>
    <name>CaptionBar</name>
    <message>
        <source>Set this stop up again</source>
        <translation>Siapkan ulang perhentian ini</translation>
    </message>
    <message>
        <source>Predict!</source>
        <translation>Tebak!</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>The teacher&apos;s notes</source>
        <translation>Catatan untuk guru</translation>
    </message>
    <message>
        <source>Previous stop</source>
        <translation>Perhentian sebelumnya</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Perhentian berikutnya</translation>
    </message>
    <message>
        <source>Close the walkthrough</source>
        <translation>Tutup panduan</translation>
    </message>
    <message>
        <source>Call up the tools, the sliders, the outline, a rule or an exercise</source>
        <translation>Tampilkan alat, penggeser, kerangka, aturan, atau latihan</translation>
    </message>
</context>
<context>
    <name>ChallengePanel</name>
    <message>
        <source>Change a rule until your canvas matches the target.</source>
        <translation>Ubah aturannya sampai kanvasmu sama dengan sasaran.</translation>
    </message>
    <message>
        <source>A good project</source>
        <translation>Ciri proyek yang baik</translation>
    </message>
    <message>
        <source>Start the project</source>
        <translation>Mulai proyek</translation>
    </message>
    <message>
        <source>All challenges</source>
        <translation>Semua tantangan</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>Tick {tick}</source>
        <translation>Tik {tick}</translation>
    </message>
    <message>
        <source>Click to open or shut this function</source>
        <translation>Klik untuk membuka atau menutup fungsi ini</translation>
    </message>
    <message>
        <source>Your rule:</source>
        <translation>Aturanmu:</translation>
    </message>
    <message>
        <source>Click a line to see it happen, or press “Step through” to follow them in turn.</source>
        <translation>Klik sebuah baris untuk melihatnya terjadi, atau tekan “Telusuri” untuk mengikutinya satu per satu.</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Why?</source>
        <translation>Mengapa?</translation>
    </message>
    <message>
        <source>Show the paragraph that explains this step</source>
        <translation>Tampilkan paragraf yang menjelaskan langkah ini</translation>
    </message>
    <message>
        <source>Show the program&apos;s own code</source>
        <translation>Tampilkan kode asli program ini</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>Algoritmanya</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The language; a region may follow, as in es_MX.</source>
        <translation>Bahasa; boleh diikuti wilayah, seperti es_MX.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Menampilkan versi.</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Menampilkan bantuan ini.</translation>
    </message>
    <message>
        <source>Usage: {usage} [options]</source>
        <translation>Pemakaian: {usage} [opsi]</translation>
    </message>
    <message>
        <source>Other commands, which need no display:</source>
        <translation>Perintah lain, yang tidak memerlukan layar:</translation>
    </message>
    <message>
        <source>--{name} needs a value</source>
        <translation>--{name} memerlukan nilai</translation>
    </message>
    <message>
        <source>there is no option --{name}; see --help</source>
        <translation>tidak ada opsi --{name}; lihat --help</translation>
    </message>
    <message>
        <source>an option lacks its value, or has one too many: {words}</source>
        <translation>ada opsi yang kekurangan atau kelebihan nilai: {words}</translation>
    </message>
    <message>
        <source>“{word}” is one argument too many; see --help</source>
        <translation>argumen “{word}” berlebih; lihat --help</translation>
    </message>
    <message>
        <source>{operand} is missing; see --help</source>
        <translation>{operand} belum diberikan; lihat --help</translation>
    </message>
    <message>
        <source>a scene of 0 ticks has no steps</source>
        <translation>adegan dengan 0 tik tidak punya langkah</translation>
    </message>
    <message>
        <source>Runs a scene and prints its state as JSON.</source>
        <translation>Menjalankan adegan dan mencetak keadaannya sebagai JSON.</translation>
    </message>
    <message>
        <source>Also saves the canvas, without overlays.</source>
        <translation>Menyimpan kanvas juga, tanpa lapisan bantu.</translation>
    </message>
    <message>
        <source>Runs N ticks, not the scene&apos;s own number.</source>
        <translation>Menjalankan N tik, bukan jumlah dalam adegan.</translation>
    </message>
    <message>
        <source>Stops after step K of the last tick, and explains it.</source>
        <translation>Berhenti setelah langkah K pada tik terakhir, lalu menjelaskannya.</translation>
    </message>
    <message>
        <source>Opens the window, perhaps with a scene, a walkthrough or a picture.</source>
        <translation>Membuka jendela, boleh dengan adegan, panduan, atau gambar.</translation>
    </message>
    <message>
        <source>Starts at that lesson.</source>
        <translation>Mulai dari pelajaran itu.</translation>
    </message>
    <message>
        <source>Starts in full screen, for a projector.</source>
        <translation>Mulai dalam layar penuh, untuk proyektor.</translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation>hasilnya tidak dapat ditulis ke keluaran standar</translation>
    </message>
    <message>
        <source>--from needs --gif</source>
        <translation>--from memerlukan --gif</translation>
    </message>
    <message>
        <source>this would replace the scene; choose another name</source>
        <translation>ini akan menimpa adegannya; pilih nama lain</translation>
    </message>
    <message>
        <source>two results cannot share one file; choose another name</source>
        <translation>dua hasil tidak bisa disimpan dalam satu berkas; pilih nama lain</translation>
    </message>
    <message>
        <source>a scene of 0 ticks has nothing to record</source>
        <translation>adegan sepanjang 0 tik tidak bisa direkam</translation>
    </message>
    <message>
        <source>Only the first {seconds} seconds are recorded. --from chooses others.</source>
        <translation>Hanya {seconds} detik pertama yang direkam. Pakai --from untuk memilih bagian lain.</translation>
    </message>
    <message>
        <source>Also records the run as a looping GIF.</source>
        <translation>Juga merekam adegan sebagai GIF yang berulang.</translation>
    </message>
    <message>
        <source>Starts the GIF at that tick, not at 0.</source>
        <translation>Memulai GIF dari tik itu, bukan dari 0.</translation>
    </message>
    <message>
        <source>Enlarges the picture and the GIF N times.</source>
        <translation>Memperbesar gambar dan GIF N kali.</translation>
    </message>
    <message>
        <source>Also saves a web page that runs the lesson with the scene&apos;s values, rules and art.</source>
        <translation>Juga menyimpan halaman web yang menjalankan pelajaran dengan nilai, aturan, dan gambar dari adegan itu.</translation>
    </message>
</context>
<context>
    <name>Crater</name>
    <message>
        <source>A shot lands</source>
        <translation>Tembakan mendarat</translation>
    </message>
    <message>
        <source>Carve: test each cell near the centre</source>
        <translation>Lubangi: uji tiap sel di dekat pusat</translation>
    </message>
    <message>
        <source>If d ≤ R, the cell goes</source>
        <translation>Jika d ≤ R, sel hilang</translation>
    </message>
    <message>
        <source>If d &gt; R, the cell stays</source>
        <translation>Jika d &gt; R, sel tetap ada</translation>
    </message>
    <message>
        <source>If it is already a hole, skip it</source>
        <translation>Jika sudah berlubang, lewati</translation>
    </message>
    <message>
        <source>Tunnel: follow the bullet onwards</source>
        <translation>Terowongan: ikuti arah peluru</translation>
    </message>
    <message>
        <source>If the cell there is solid, carve again</source>
        <translation>Jika sel di sana padat, lubangi lagi</translation>
    </message>
    <message>
        <source>If it is empty, carve nothing</source>
        <translation>Jika kosong, jangan lubangi</translation>
    </message>
    <message>
        <source>{count} bullets that hit it</source>
        <translation>{count} peluru yang mengenainya</translation>
    </message>
    <message>
        <source>One rocket that hits it</source>
        <translation>Satu roket yang mengenainya</translation>
    </message>
    <message>
        <source>Two bombs, each at d = {d}</source>
        <translation>Dua bom, masing-masing pada d = {d}</translation>
    </message>
    <message>
        <source>Take the square root of the area before you multiply by k.</source>
        <translation>Tarik akar luasnya dulu sebelum dikalikan k.</translation>
    </message>
    <message>
        <source>Multiply first, and add b last.</source>
        <translation>Kalikan dulu, baru tambahkan b.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Kerusakan</translation>
    </message>
    <message>
        <source>The splash fades with distance: use 1 − d/S, not d/S.</source>
        <translation>Imbas melemah seiring jarak: pakai 1 − d/S, bukan d/S.</translation>
    </message>
    <message>
        <source>You added the two gaps. The straight distance is √(dx² + dy²).</source>
        <translation>Kamu menjumlahkan kedua selisihnya. Jarak lurusnya √(dx² + dy²).</translation>
    </message>
    <message>
        <source>The nearest point is the corner. Use Pythagoras for d, then put it into the formula.</source>
        <translation>Titik terdekatnya adalah sudut kartu. Hitung d dengan Pythagoras, lalu masukkan ke rumus.</translation>
    </message>
    <message>
        <source>Add up the damage of each attack, and compare it with the hp.</source>
        <translation>Jumlahkan kerusakan tiap serangan, lalu bandingkan dengan hp.</translation>
    </message>
    <message>
        <source>That adds up to only {total:1}, which is under the hp of {hp}.</source>
        <translation>Jumlahnya hanya {total:1}, masih di bawah hp {hp}.</translation>
    </message>
    <message>
        <source>{attack}: {total:1} in all, which reaches the hp of {hp}.</source>
        <translation>{attack}: jumlahnya {total:1}, cukup untuk hp {hp}.</translation>
    </message>
    <message>
        <source>One rocket of damage {D} has hit the card, and another the navbar. Set the hit points so that the card stays but the navbar still detaches.</source>
        <translation>Satu roket dengan kerusakan {D} mengenai kartu, dan satu lagi mengenai bilah menu. Atur hp supaya kartu bertahan, tetapi bilah menu tetap copot.</translation>
    </message>
    <message>
        <source>The card has not been hit yet. Fire a rocket at it.</source>
        <translation>Kartu belum terkena. Tembak dengan roket.</translation>
    </message>
    <message>
        <source>The card still comes off: its hp must be more than the damage.</source>
        <translation>Kartu masih copot: hp-nya harus lebih besar daripada kerusakan.</translation>
    </message>
    <message>
        <source>Now the navbar holds too. It is smaller, so a little less hp will do.</source>
        <translation>Sekarang bilah menu ikut bertahan. Luasnya lebih kecil, jadi cukup turunkan hp sedikit.</translation>
    </message>
    <message>
        <source>Splash: measure to each element that was not hit</source>
        <translation>Imbas: ukur jarak ke tiap elemen yang tidak kena</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away. The splash ends at {S}, so it feels nothing.</source>
        <translation>Titik terdekat elemen {n} berjarak {d}. Imbas hanya sampai {S}, jadi ia tidak terpengaruh.</translation>
    </message>
    <message>
        <source>Damage: add it to the element&apos;s total</source>
        <translation>Kerusakan: tambahkan ke total elemen</translation>
    </message>
    <message>
        <source>Turn a little, step, and darken the cell</source>
        <translation>Belok sedikit, melangkah, lalu gelapkan sel</translation>
    </message>
    <message>
        <source>Pass over holes and other elements</source>
        <translation>Lewati lubang dan elemen lain</translation>
    </message>
    <message>
        <source>A large element never detaches</source>
        <translation>Elemen besar tidak pernah copot</translation>
    </message>
    <message>
        <source>A small element may detach</source>
        <translation>Elemen kecil bisa copot</translation>
    </message>
    <message>
        <source>If its damage reaches its hp, it gives way</source>
        <translation>Jika kerusakan mencapai hp, ia lepas</translation>
    </message>
    <message>
        <source>If it has lost too many cells, it gives way</source>
        <translation>Jika terlalu banyak sel hilang, ia lepas</translation>
    </message>
    <message>
        <source>Otherwise it holds</source>
        <translation>Jika tidak, ia bertahan</translation>
    </message>
    <message>
        <source>Detach: turn the element into a sprite</source>
        <translation>Copot: ubah elemen menjadi sprite</translation>
    </message>
    <message>
        <source>Copy each cell, and leave a hole</source>
        <translation>Salin tiap sel, tinggalkan lubang</translation>
    </message>
    <message>
        <source>Throw it away from the impact</source>
        <translation>Lemparkan menjauhi titik tumbuk</translation>
    </message>
    <message>
        <source>Hit points from the area</source>
        <translation>Daya tahan dari luas</translation>
    </message>
    <message>
        <source>How far the edge reaches</source>
        <translation>Sejauh apa tepi lubang</translation>
    </message>
    <message>
        <source>Three waves round the hole</source>
        <translation>Tiga gelombang di keliling lubang</translation>
    </message>
    <message>
        <source>Hit points of the image</source>
        <translation>Daya tahan gambar</translation>
    </message>
    <message>
        <source>How far on the bullet carves</source>
        <translation>Sejauh apa peluru menembus</translation>
    </message>
    <message>
        <source>Bullets needed, rounded up</source>
        <translation>Jumlah peluru, dibulatkan ke atas</translation>
    </message>
    <message>
        <source>Splash damage at a distance</source>
        <translation>Kerusakan imbas menurut jarak</translation>
    </message>
    <message>
        <source>Is it small enough to detach?</source>
        <translation>Cukup kecil untuk copot?</translation>
    </message>
    <message>
        <source>Has it lost too many cells?</source>
        <translation>Terlalu banyak sel yang hilang?</translation>
    </message>
    <message>
        <source>How fast a piece is thrown</source>
        <translation>Secepat apa kepingan terlempar</translation>
    </message>
    <message>
        <source>Where a piece has fallen to</source>
        <translation>Sampai mana kepingan jatuh</translation>
    </message>
    <message>
        <source>Does soot darken the cell?</source>
        <translation>Apakah jelaga menggelapkan sel?</translation>
    </message>
    <message>
        <source>One channel of the wall, in shadow</source>
        <translation>Satu kanal dinding dalam bayangan</translation>
    </message>
    <message>
        <source>The curve is the edge of a hole, and the dots are the centres of the cells. Paint every cell that the carve removes.</source>
        <translation>Kurva itu tepi sebuah lubang, dan titik-titiknya adalah pusat sel. Warnai semua sel yang hilang.</translation>
    </message>
    <message>
        <source>Touching the hole is not enough: the cell&apos;s centre must be inside the edge.</source>
        <translation>Menyentuh lubang saja belum cukup: pusat sel harus berada di dalam tepi.</translation>
    </message>
    <message>
        <source>A cell need not lie wholly inside. It goes as soon as its centre does.</source>
        <translation>Sel tidak harus seluruhnya di dalam. Asal pusatnya di dalam, sel itu hilang.</translation>
    </message>
    <message>
        <source>Go row by row, and ask of each dot: is it inside the curve?</source>
        <translation>Periksa baris demi baris: apakah tiap titik ada di dalam kurva?</translation>
    </message>
    <message>
        <source>The cells whose centre is inside. Row by row from the top: {rows}.</source>
        <translation>Sel yang pusatnya di dalam. Per baris, dari atas: {rows}.</translation>
    </message>
    <message>
        <source>You left out e. Multiply both distances by it.</source>
        <translation>Faktor e terlewat. Kalikan kedua jarak dengan e.</translation>
    </message>
    <message>
        <source>Both distances are measured from the impact, not from the hole before.</source>
        <translation>Kedua jarak diukur dari titik tumbuk, bukan dari lubang sebelumnya.</translation>
    </message>
    <message>
        <source>Work out each distance, then multiply the move by it. A negative y is upwards.</source>
        <translation>Hitung tiap jarak, lalu kalikan dengan pergeserannya. Nilai y negatif berarti ke atas.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Luas</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>bayangan</translation>
    </message>
    <message>
        <source>back wall</source>
        <translation>dinding</translation>
    </message>
    <message>
        <source>charred rim</source>
        <translation>bibir hangus</translation>
    </message>
    <message>
        <source>soot</source>
        <translation>jelaga</translation>
    </message>
    <message>
        <source>the page&apos;s picture is {w}×{h}, but must be {width}×{height}</source>
        <translation>gambar halaman berukuran {w}×{h}, padahal harus {width}×{height}</translation>
    </message>
    <message>
        <source>the page&apos;s picture has transparent pixels, but must be opaque</source>
        <translation>gambar halaman punya piksel transparan, padahal harus pekat</translation>
    </message>
    <message>
        <source>A web page to shoot at. Empty cells: {holes}. Elements still attached: {attached} of {count}.</source>
        <translation>Halaman web untuk ditembaki. Sel kosong: {holes}. Elemen yang masih menempel: {attached} dari {count}.</translation>
    </message>
    <message>
        <source>{hp}, never detaches</source>
        <translation>{hp}, tidak bisa copot</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Peluru</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Roket</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bom</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Kawah</translation>
    </message>
    <message>
        <source>Pick a weapon and click the page. Keys: arrows to aim, Space to fire.</source>
        <translation>Pilih senjata, lalu klik halaman. Tombol: panah untuk membidik, Spasi untuk menembak.</translation>
    </message>
    <message>
        <source>Scorch: measure each cell&apos;s distance to the new hole</source>
        <translation>Gosong: ukur jarak tiap sel ke lubang baru</translation>
    </message>
    <message>
        <source>Solid cells within {w} of what this shot carved may be burnt. The farther out, the fewer of them darken.</source>
        <translation>Sel padat dalam jarak {w} dari lubang tembakan ini bisa gosong. Makin jauh, makin sedikit yang menjadi gelap.</translation>
    </message>
    <message>
        <source>If the soot beats the threshold, darken it</source>
        <translation>Jika jelaga melebihi ambang, gelapkan</translation>
    </message>
    <message>
        <source>Otherwise it stays clean</source>
        <translation>Jika tidak, sel tetap bersih</translation>
    </message>
    <message>
        <source>Shadow: from each empty cell, look towards the light</source>
        <translation>Bayangan: dari tiap sel kosong, lihat ke arah cahaya</translation>
    </message>
    <message>
        <source>If a lip is near enough, shade the wall</source>
        <translation>Jika bibir cukup dekat, bayangi dinding</translation>
    </message>
    <message>
        <source>If the dither skips it, show the plain wall</source>
        <translation>Jika dilewati dither, tampilkan dinding polos</translation>
    </message>
    <message>
        <source>If there is no lip, show the plain wall</source>
        <translation>Jika tidak ada bibir, tampilkan dinding polos</translation>
    </message>
    <message>
        <source>Draw the page, then what passes over it</source>
        <translation>Gambar halaman, lalu yang melintas di atasnya</translation>
    </message>
    <message>
        <source>Work out where each piece has fallen to</source>
        <translation>Hitung sampai mana tiap kepingan jatuh</translation>
    </message>
    <message>
        <source>Embers and the flash glow</source>
        <translation>Bara dan kilatan berpendar</translation>
    </message>
    <message>
        <source>Debris, sparks and dust fly past</source>
        <translation>Serpihan, percikan, dan debu melintas</translation>
    </message>
    <message>
        <source>Bars show the hp that is left</source>
        <translation>Bilah menunjukkan sisa hp</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elemen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Hilang</translation>
    </message>
    <message>
        <source>Can detach</source>
        <translation>Bisa copot</translation>
    </message>
    <message>
        <source>detached</source>
        <translation>copot</translation>
    </message>
    <message>
        <source>page</source>
        <translation>halaman</translation>
    </message>
    <message>
        <source>navbar</source>
        <translation>bilah menu</translation>
    </message>
    <message>
        <source>image</source>
        <translation>gambar</translation>
    </message>
    <message>
        <source>card</source>
        <translation>kartu</translation>
    </message>
    <message>
        <source>button</source>
        <translation>tombol</translation>
    </message>
    <message>
        <source>text</source>
        <translation>teks</translation>
    </message>
    <message>
        <source>icon</source>
        <translation>ikon</translation>
    </message>
    <message>
        <source>Owner of each cell</source>
        <translation>Pemilik tiap sel</translation>
    </message>
    <message>
        <source>Edge curve</source>
        <translation>Kurva tepi</translation>
    </message>
    <message>
        <source>Splash radius</source>
        <translation>Jari-jari imbas</translation>
    </message>
    <message>
        <source>Table of elements</source>
        <translation>Tabel elemen</translation>
    </message>
    <message>
        <source>Table of damage</source>
        <translation>Tabel kerusakan</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>sel</translation>
    </message>
    <message>
        <source>Base hp</source>
        <translation>Hp dasar</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Kekerasan</translation>
    </message>
    <message>
        <source>Image hardness</source>
        <translation>Kekerasan gambar</translation>
    </message>
    <message>
        <source>Rocket radius</source>
        <translation>Jari-jari roket</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Kekasaran</translation>
    </message>
    <message>
        <source>Large lobes</source>
        <translation>Lekuk besar</translation>
    </message>
    <message>
        <source>Small teeth</source>
        <translation>Gerigi kecil</translation>
    </message>
    <message>
        <source>Rocket damage</source>
        <translation>Kerusakan roket</translation>
    </message>
    <message>
        <source>Bullet radius</source>
        <translation>Jari-jari peluru</translation>
    </message>
    <message>
        <source>Bullet roughness</source>
        <translation>Kekasaran peluru</translation>
    </message>
    <message>
        <source>Bullet damage</source>
        <translation>Kerusakan peluru</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Jangkauan</translation>
    </message>
    <message>
        <source>Scorch width</source>
        <translation>Lebar gosong</translation>
    </message>
    <message>
        <source>Light in shadow</source>
        <translation>Terang bayangan</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>Batas ukuran</translation>
    </message>
    <message>
        <source>Loss limit</source>
        <translation>Batas sel hilang</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Dorongan</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravitasi</translation>
    </message>
    <message>
        <source>cells/s²</source>
        <translation>sel/s²</translation>
    </message>
    <message>
        <source>Auto fire</source>
        <translation>Tembak otomatis</translation>
    </message>
    <message>
        <source>Work out the hit points</source>
        <translation>Hitung daya tahan (hp)</translation>
    </message>
    <message>
        <source>Paint the cells that go</source>
        <translation>Warnai sel yang hilang</translation>
    </message>
    <message>
        <source>Work out the splash</source>
        <translation>Hitung imbas</translation>
    </message>
    <message>
        <source>Follow the bullet</source>
        <translation>Ikuti peluru</translation>
    </message>
    <message>
        <source>Pick the shot that detaches the card</source>
        <translation>Pilih tembakan yang mencopot kartu</translation>
    </message>
    <message>
        <source>Save the card</source>
        <translation>Selamatkan kartu</translation>
    </message>
    <message>
        <source>If d &gt; w, leave it</source>
        <translation>Jika d &gt; w, biarkan</translation>
    </message>
    <message>
        <source>An element is W×H = {rect} cells, and its area in units is A = {=A}. Its hp is {=hp}, with b = {b} and k = {k}. Find its hp, to one decimal.</source>
        <translation>Sebuah elemen berukuran W×H = {rect} sel, dan luasnya dalam satuan A = {=A}. Nilai hp-nya {=hp}, dengan b = {b} dan k = {k}. Hitung hp-nya sampai satu desimal.</translation>
    </message>
    <message>
        <source>That is the area in cells. In units it is A = {=A}.</source>
        <translation>Itu luas dalam sel. Dalam satuan, luasnya A = {=A}.</translation>
    </message>
    <message>
        <source>Find A = {=A}, take its square root, multiply by k, and add b.</source>
        <translation>Hitung A = {=A}, tarik akarnya, kalikan k, lalu tambahkan b.</translation>
    </message>
    <message>
        <source>A = {A=}, so hp = {hp=}.</source>
        <translation>A = {A=}, jadi hp = {hp=}.</translation>
    </message>
    <message>
        <source>A rocket with damage D = {D} and splash radius S = {S} lands at the dot and misses the card. The splash does {=D′}, where d is the distance to the card&apos;s nearest point. Find d and the damage, to one decimal.</source>
        <translation>Roket dengan kerusakan D = {D} dan jari-jari imbas S = {S} mendarat di titik itu, tanpa mengenai kartu. Kerusakan imbasnya {=D′}, dengan d jarak ke titik terdekat kartu. Hitung d dan kerusakannya sampai satu desimal.</translation>
    </message>
    <message>
        <source>You left out the {share}: a splash is weaker than a hit.</source>
        <translation>Faktor {share} terlewat: imbas lebih lemah daripada tembakan langsung.</translation>
    </message>
    <message>
        <source>d = √({dx}² + {dy}²) = {d}, so the damage is {D′=}.</source>
        <translation>d = √({dx}² + {dy}²) = {d}, jadi kerusakannya {D′=}.</translation>
    </message>
    <message>
        <source>The card has hp {hp}. A bullet that hits does {bullet} damage, and a rocket {rocket}. A bomb that misses by d does {=D′}, with D = {D} and S = {S}. Which attack detaches the card?</source>
        <translation>Kartu punya hp {hp}. Peluru yang kena memberi kerusakan {bullet}, dan roket {rocket}. Bom yang meleset sejauh d memberi {=D′}, dengan D = {D} dan S = {S}. Serangan mana yang membuat kartu copot?</translation>
    </message>
    <message>
        <source>With b = {b}, k = {k} puts the card&apos;s hp above {D} and the navbar&apos;s below it.</source>
        <translation>Dengan b = {b}, k = {k} membuat hp kartu di atas {D} dan hp bilah menu di bawahnya.</translation>
    </message>
    <message>
        <source>The distances are {L=} and {L_2=}, so the centres are {first:1} and {second:1}.</source>
        <translation>Jaraknya {L=} dan {L_2=}, jadi pusatnya {first:1} dan {second:1}.</translation>
    </message>
    <message>
        <source>An element&apos;s area</source>
        <translation>Luas sebuah elemen</translation>
    </message>
    <message>
        <source>W, H: its width and height, in cells</source>
        <translation>W, H: lebar dan tingginya, dalam sel</translation>
    </message>
    <message>
        <source>s: the sum of the waves in that direction</source>
        <translation>s: hasil penjumlahan gelombang pada arah itu</translation>
    </message>
    <message>
        <source>Is the cell within the edge?</source>
        <translation>Apakah sel ada di dalam tepi?</translation>
    </message>
    <message>
        <source>dx, dy: from the hole&apos;s centre to the cell&apos;s</source>
        <translation>dx, dy: dari pusat lubang ke pusat sel</translation>
    </message>
    <message>
        <source>{weapon} at {impact}: radius {r}, damage {D}. First it removes cells; then their owners take the damage.</source>
        <translation>{weapon} di {impact}: jari-jari {r}, kerusakan {D}. Mula-mula sel dihapus, lalu pemiliknya menerima kerusakan.</translation>
    </message>
    <message>
        <source>Three sine waves bend a circle of radius {r}, with irr = {irr}. Each cell around {centre} will be tested against this edge.</source>
        <translation>Tiga gelombang sinus melekukkan lingkaran berjari-jari {r}, dengan irr = {irr}. Tiap sel di sekitar {centre} akan diuji terhadap tepi ini.</translation>
    </message>
    <message>
        <source>Cell {cell} is already a hole, so there is nothing to take.</source>
        <translation>Sel {cell} sudah berlubang, jadi tidak ada yang bisa diambil.</translation>
    </message>
    <message>
        <source>Cell {cell} stays: its centre is d = {d=} away, but at θ = {θ} the edge reaches only {R}.</source>
        <translation>Sel {cell} tetap ada: pusatnya berjarak d = {d=}, padahal pada θ = {θ} tepinya hanya sampai {R}.</translation>
    </message>
    <message>
        <source>The bullet flies on for {L=} cells past the impact, to {point}.</source>
        <translation>Peluru terus melaju {L=} sel melewati titik tumbuk, sampai {point}.</translation>
    </message>
    <message>
        <source>Cell {cell} is solid, so the bullet carves a smaller hole there, of radius {r}.</source>
        <translation>Sel {cell} padat, jadi peluru membuat lubang yang lebih kecil di sana, berjari-jari {r}.</translation>
    </message>
    <message>
        <source>There is nothing solid at {cell}, so the bullet makes no hole there.</source>
        <translation>Tidak ada yang padat di {cell}, jadi peluru tidak membuat lubang di sana.</translation>
    </message>
    <message>
        <source>Automatic fire: now and then, a new page</source>
        <translation>Tembak otomatis: sesekali, halaman baru</translation>
    </message>
    <message>
        <source>After {t} s of automatic fire the page is built again: every cell is solid, and all damage is back to 0.</source>
        <translation>Setelah {t} s ditembaki otomatis, halaman dibangun ulang: semua sel padat, dan semua kerusakan kembali ke 0.</translation>
    </message>
    <message>
        <source>The blast is felt up to {S} cells from {impact}. Elements that lost no cell may still take part of its damage of {D}.</source>
        <translation>Ledakan terasa sampai {S} sel dari {impact}. Elemen yang tidak kehilangan sel masih bisa menerima sebagian dari kerusakan {D}.</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away, within the splash, so it will take {D′=}.</source>
        <translation>Titik terdekat elemen {n} berjarak {d}, masih terkena imbas, jadi ia akan menerima {D′=}.</translation>
    </message>
    <message>
        <source>Element {n} has area {A}, so its hp is {hp:1}. It takes {blow:1} of damage, once: its total goes from {before:1} to {damage:1}.</source>
        <translation>Luas elemen {n} adalah {A}, jadi hp-nya {hp:1}. Ia menerima kerusakan {blow:1}, satu kali: totalnya naik dari {before:1} menjadi {damage:1}.</translation>
    </message>
    <message>
        <source>Crack: each time the damage passes a share of the hp</source>
        <translation>Retak: tiap kali kerusakan melewati sebagian hp</translation>
    </message>
    <message>
        <source>The damage to element {n} has passed {percent}% of its hp, so {walks} cracks set out from {start}, each {L:1} cells long.</source>
        <translation>Kerusakan elemen {n} melewati {percent}% hp-nya, jadi {walks} retakan menjalar dari {start}, masing-masing sepanjang {L:1} sel.</translation>
    </message>
    <message>
        <source>Element {n} is too large to detach, however much damage it takes: {test=} is false.</source>
        <translation>Elemen {n} terlalu besar untuk copot, sebanyak apa pun kerusakannya: {test=} bernilai salah.</translation>
    </message>
    <message>
        <source>Element {n} is small enough to detach: {test=}. Has it taken enough?</source>
        <translation>Elemen {n} cukup kecil untuk copot: {test=}. Apakah kerusakannya sudah cukup?</translation>
    </message>
    <message>
        <source>Element {n} gives way: its damage of {damage:1} has reached its hp of {hp:1}.</source>
        <translation>Elemen {n} lepas: kerusakannya, {damage:1}, sudah mencapai hp-nya, {hp:1}.</translation>
    </message>
    <message>
        <source>Element {n} still has hp left, but gives way, because it has lost too many cells: {test=}.</source>
        <translation>Elemen {n} masih punya hp, tetapi lepas karena kehilangan terlalu banyak sel: {test=}.</translation>
    </message>
    <message>
        <source>Element {n} holds: its damage of {damage:1} is under its hp of {hp:1}, and it has lost only {lost} of {cells} cells.</source>
        <translation>Elemen {n} bertahan: kerusakannya, {damage:1}, di bawah hp-nya, {hp:1}, dan ia baru kehilangan {lost} dari {cells} sel.</translation>
    </message>
    <message>
        <source>Element {n} detaches. The cells that it still has move from the grid into a sprite of {rect}.</source>
        <translation>Elemen {n} copot. Selnya yang tersisa pindah dari kisi ke sprite berukuran {rect}.</translation>
    </message>
    <message>
        <source>With area {A}, element {n} flies away from the impact at {v:1} cells/s, plus {hop} upwards, and spins at {spin} rad/s.</source>
        <translation>Dengan luas {A}, elemen {n} terlempar menjauhi titik tumbuk {v:1} sel/s, ditambah {hop} ke atas, dan berputar {spin} rad/s.</translation>
    </message>
    <message>
        <source>If it is on the rim, char it</source>
        <translation>Jika ada di bibir lubang, hanguskan</translation>
    </message>
    <message>
        <source>Cell {cell} is {d} from the hole, within the rim of {rim}, so it is charred: {before} × {m} gives {after}.</source>
        <translation>Sel {cell} berjarak {d} dari lubang, masih di bibir selebar {rim}, jadi hangus: {before} × {m} menjadi {after}.</translation>
    </message>
    <message>
        <source>Cell {cell} is {d} from the hole. Its soot {p:3} beats the threshold {bayer:3}, so {before} × {m} gives {after}.</source>
        <translation>Sel {cell} berjarak {d} dari lubang. Jelaganya, {p:3}, melebihi ambang {bayer:3}, jadi {before} × {m} menjadi {after}.</translation>
    </message>
    <message>
        <source>Cell {cell} is {d} from the hole. Its soot {p:3} does not beat the threshold {bayer:3}, so it keeps its colour.</source>
        <translation>Sel {cell} berjarak {d} dari lubang. Jelaganya, {p:3}, tidak melebihi ambang {bayer:3}, jadi warnanya tetap.</translation>
    </message>
    <message>
        <source>Each empty cell of these {part} looks up and to the left. A solid cell there blocks the light, and the wall darkens × {m}.</source>
        <translation>Tiap sel kosong di bidang {part} ini melihat ke kiri atas. Sel padat di sana menghalangi cahaya, dan dinding digelapkan × {m}.</translation>
    </message>
    <message>
        <source>Nothing solid is {nearest} to {farthest} rows above cell {cell} towards the light, so it shows the plain wall: {wall}.</source>
        <translation>Tidak ada sel padat {nearest} sampai {farthest} baris di atas sel {cell} ke arah cahaya, jadi yang tampil dinding polos: {wall}.</translation>
    </message>
    <message>
        <source>Cell {cell} has a lip {q} rows up. Its shade {p} beats the threshold {bayer:3}, so the wall&apos;s {wall} × {m} gives {after}.</source>
        <translation>Ada bibir {q} baris di atas sel {cell}. Bayangannya, {p}, melebihi ambang {bayer:3}, jadi dinding {wall} × {m} menjadi {after}.</translation>
    </message>
    <message>
        <source>Cell {cell} has a lip {q} rows up, but its shade {p} does not beat the threshold {bayer:3}. The wall stays {wall}.</source>
        <translation>Ada bibir {q} baris di atas sel {cell}, tetapi bayangannya, {p}, tidak melebihi ambang {bayer:3}. Dinding tetap {wall}.</translation>
    </message>
    <message>
        <source>The grid is copied to the canvas. What flies is drawn on top and changes no cell. Flying pixels: {specks}. Falling pieces: {pieces}.</source>
        <translation>Kisi disalin ke kanvas. Yang beterbangan digambar di atasnya tanpa mengubah sel. Piksel yang terbang: {specks}. Kepingan yang jatuh: {pieces}.</translation>
    </message>
    <message>
        <source>Its cell is copied from the grid to the canvas.</source>
        <translation>Selnya disalin dari kisi ke kanvas.</translation>
    </message>
    <message>
        <source>The flash and the embers are drawn for this frame only. Embers: {embers}.</source>
        <translation>Kilatan dan bara digambar untuk frame ini saja. Bara: {embers}.</translation>
    </message>
    <message>
        <source>An ember or the flash glows on it, for this frame only.</source>
        <translation>Bara atau kilatan berpendar di atasnya, untuk frame ini saja.</translation>
    </message>
    <message>
        <source>Element {n} came off {t} s ago, at {start}. Its throw and gravity have taken it to y = {y=}.</source>
        <translation>Elemen {n} copot {t} s yang lalu, di {start}. Lemparan dan gravitasi membawanya ke y = {y=}.</translation>
    </message>
    <message>
        <source>Each chip, spark or speck of dust takes one pixel, for this frame only. In the air: {specks}.</source>
        <translation>Tiap serpihan, percikan, atau debu mengisi satu piksel, untuk frame ini saja. Di udara: {specks}.</translation>
    </message>
    <message>
        <source>A chip, a spark or a speck of dust is crossing it.</source>
        <translation>Serpihan, percikan, atau debu sedang melintasinya.</translation>
    </message>
    <message>
        <source>Element {n} has a bar, because it has taken {damage:1} of damage. Its hp is {hp:1}.</source>
        <translation>Elemen {n} diberi bilah karena sudah menerima kerusakan {damage:1}. Nilai hp-nya {hp:1}.</translation>
    </message>
    <message>
        <source>Twice as wide</source>
        <translation>Dua kali lebih lebar</translation>
    </message>
    <message>
        <source>This rule makes a round hole of radius r. Make it twice as wide, whatever r is.</source>
        <translation>Aturan ini membuat lubang bulat berjari-jari r. Buat lubangnya dua kali lebih lebar, berapa pun r.</translation>
    </message>
    <message>
        <source>R is how far the hole reaches from its centre.</source>
        <translation>R adalah jarak dari pusat lubang ke tepinya.</translation>
    </message>
    <message>
        <source>A number in front of a letter multiplies it: 3r is three times r.</source>
        <translation>Angka di depan huruf berarti perkalian: 3r adalah tiga kali r.</translation>
    </message>
    <message>
        <source>Mend the hit points</source>
        <translation>Perbaiki hp-nya</translation>
    </message>
    <message>
        <source>The rockets should have knocked these elements off, but the rule gives them thousands of hp. One sign is missing.</source>
        <translation>Elemen-elemen ini seharusnya copot terkena roket, tetapi aturannya memberi mereka ribuan hp. Ada satu tanda yang hilang.</translation>
    </message>
    <message>
        <source>In the plot, the target&apos;s curve flattens as the area grows.</source>
        <translation>Lihat grafiknya: kurva sasaran makin landai saat luasnya bertambah.</translation>
    </message>
    <message>
        <source>Four times the area should add only twice as much.</source>
        <translation>Luas yang empat kali lipat seharusnya hanya menambah dua kali lipat.</translation>
    </message>
    <message>
        <source>The square root does that. Its key is √.</source>
        <translation>Itulah sifat akar kuadrat. Tombolnya √.</translation>
    </message>
    <message>
        <source>Mend gravity</source>
        <translation>Perbaiki gravitasi</translation>
    </message>
    <message>
        <source>The pieces slide down at one steady speed. They should hop up, slow down, and then fall ever faster.</source>
        <translation>Kepingan meluncur turun dengan kecepatan tetap. Seharusnya kepingan terlontar ke atas, melambat, lalu jatuh makin cepat.</translation>
    </message>
    <message>
        <source>The first two parts are right: where it starts, and how it was thrown.</source>
        <translation>Dua suku pertama sudah benar: tempat awalnya, dan lemparannya.</translation>
    </message>
    <message>
        <source>In twice the time, gravity pulls a thing four times as far.</source>
        <translation>Dalam waktu dua kali lipat, gravitasi menarik benda empat kali lebih jauh.</translation>
    </message>
    <message>
        <source>Square the t of gravity&apos;s part.</source>
        <translation>Kuadratkan t pada suku gravitasi.</translation>
    </message>
    <message>
        <source>A flower</source>
        <translation>Sekuntum bunga</translation>
    </message>
    <message>
        <source>Match the flower. Its tips reach 3r, the notches between them reach r, and one tip points straight to the right.</source>
        <translation>Tiru bunganya. Ujung kelopaknya berjarak 3r, lekuk di antaranya berjarak r, dan satu ujung tepat mengarah ke kanan.</translation>
    </message>
    <message>
        <source>Count the petals. The edge must swing that many times in one turn.</source>
        <translation>Hitung kelopaknya. Sebanyak itulah tepinya harus naik turun dalam satu putaran.</translation>
    </message>
    <message>
        <source>cos(4θ) swings four times between −1 and 1, and is highest at θ = 0.</source>
        <translation>cos(4θ) naik turun empat kali antara −1 dan 1, dan paling tinggi pada θ = 0.</translation>
    </message>
    <message>
        <source>The edge swings round 2r, by r each way: 2r + r·(a wave).</source>
        <translation>Tepinya naik turun sejauh r di sekitar 2r: 2r + r·(gelombang).</translation>
    </message>
    <message>
        <source>A square hole</source>
        <translation>Lubang persegi</translation>
    </message>
    <message>
        <source>Carve a square. The middle of each side is r from the centre.</source>
        <translation>Buat lubang persegi. Titik tengah tiap sisinya berjarak r dari pusat.</translation>
    </message>
    <message>
        <source>Going R in the direction θ takes you R·cos(θ) to the right and R·sin(θ) down.</source>
        <translation>Maju sejauh R ke arah θ berarti bergeser R·cos(θ) ke kanan dan R·sin(θ) ke bawah.</translation>
    </message>
    <message>
        <source>On the right side R·cos(θ) is r, so there R = r / cos(θ).</source>
        <translation>Di sisi kanan, R·cos(θ) sama dengan r, jadi di sana R = r / cos(θ).</translation>
    </message>
    <message>
        <source>abs makes that work on the left too. Of the two kinds of side, you meet the nearer: use min.</source>
        <translation>Dengan abs, itu berlaku juga di sisi kiri. Dari sisi tegak dan sisi datar, yang kamu temui adalah yang lebih dekat: pakai min.</translation>
    </message>
    <message>
        <source>a weapon of your own</source>
        <translation>senjata rancanganmu</translation>
    </message>
    <message>
        <source>Invent a weapon: the shape of its hole, whom its blast hurts, and how the pieces fly. Try it on a picture of your own, and take it home.</source>
        <translation>Rancang sebuah senjata: bentuk lubangnya, siapa yang terkena imbasnya, dan cara kepingannya terbang. Coba pada gambarmu sendiri, lalu bawa pulang.</translation>
    </message>
    <message>
        <source>Its hole has a shape that a friend can name.</source>
        <translation>Temanmu bisa menebak bentuk lubangnya.</translation>
    </message>
    <message>
        <source>At least two rules are yours, and one number has a slider.</source>
        <translation>Sedikitnya dua aturan kamu tulis sendiri, dan satu angka punya penggeser.</translation>
    </message>
    <message>
        <source>It still works when r, or the damage, changes.</source>
        <translation>Senjatanya tetap bekerja saat r atau kerusakannya diubah.</translation>
    </message>
    <message>
        <source>You can explain one cell of the hole, with its numbers.</source>
        <translation>Kamu bisa menjelaskan satu sel lubangnya, lengkap dengan angkanya.</translation>
    </message>
    <message>
        <source>Your rule gives the edge, with r = {r} and irr = {irr}. Each cell around {centre} will be tested against it.</source>
        <translation>Aturanmu menentukan tepinya, dengan r = {r} dan irr = {irr}. Tiap sel di sekitar {centre} akan diuji terhadap tepi itu.</translation>
    </message>
    <message>
        <source>The blast at {impact} has D = {D} and S = {S}. Your rule says how much each element takes that lost no cell.</source>
        <translation>Ledakan di {impact} punya D = {D} dan S = {S}. Aturanmu menentukan kerusakan tiap elemen yang tidak kehilangan sel.</translation>
    </message>
    <message>
        <source>If its share is over 0, it takes it</source>
        <translation>Jika bagiannya di atas 0, ia menerimanya</translation>
    </message>
    <message>
        <source>Otherwise it feels nothing</source>
        <translation>Jika tidak, ia tidak merasakan apa-apa</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away. Your rule gives {D′=}, so it feels nothing.</source>
        <translation>Titik terdekat elemen {n} berjarak {d}. Aturanmu menghasilkan {D′=}, jadi ia tidak merasakan apa-apa.</translation>
    </message>
    <message>
        <source>Element {n} came off {t} s ago, at {start}. Your rule has taken it to y = {y=}.</source>
        <translation>Elemen {n} copot {t} s yang lalu, di {start}. Aturanmu membawanya ke y = {y=}.</translation>
    </message>
    <message>
        <source>the weapon&apos;s radius, in cells</source>
        <translation>jari-jari senjata, dalam sel</translation>
    </message>
    <message>
        <source>the roughness</source>
        <translation>kekasaran</translation>
    </message>
    <message>
        <source>the sum of the waves in this direction</source>
        <translation>hasil penjumlahan gelombang pada arah ini</translation>
    </message>
    <message>
        <source>the direction, from −π to π; 0 is right, π/2 is down</source>
        <translation>arah, dari −π sampai π; 0 ke kanan, π/2 ke bawah</translation>
    </message>
    <message>
        <source>how far the hole reaches that way, from 0 to 3r</source>
        <translation>jangkauan lubang ke arah itu, dari 0 sampai 3r</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Bintang</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Hati</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Roda gigi</translation>
    </message>
    <message>
        <source>the base hp</source>
        <translation>hp dasar</translation>
    </message>
    <message>
        <source>the hardness; an image has its own</source>
        <translation>kekerasan; gambar punya nilainya sendiri</translation>
    </message>
    <message>
        <source>the element&apos;s area</source>
        <translation>luas elemen</translation>
    </message>
    <message>
        <source>the damage that it can take, at least 0</source>
        <translation>kerusakan yang sanggup ditanggungnya, paling kecil 0</translation>
    </message>
    <message>
        <source>All glass</source>
        <translation>Serba kaca</translation>
    </message>
    <message>
        <source>Tough dwarfs</source>
        <translation>Kecil tetapi kuat</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Bos</translation>
    </message>
    <message>
        <source>the weapon&apos;s damage</source>
        <translation>kerusakan senjata</translation>
    </message>
    <message>
        <source>how far the element is from the impact</source>
        <translation>jarak elemen dari titik tumbuk</translation>
    </message>
    <message>
        <source>the splash radius</source>
        <translation>jari-jari imbas</translation>
    </message>
    <message>
        <source>the damage that it takes, at least 0</source>
        <translation>kerusakan yang diterimanya, paling kecil 0</translation>
    </message>
    <message>
        <source>Square law</source>
        <translation>Hukum kuadrat</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Gempa</translation>
    </message>
    <message>
        <source>Shock ring</source>
        <translation>Cincin kejut</translation>
    </message>
    <message>
        <source>the height at which the piece came off; down is more</source>
        <translation>posisi y kepingan saat copot; makin ke bawah makin besar</translation>
    </message>
    <message>
        <source>how fast it was thrown downwards</source>
        <translation>kecepatan lemparannya ke bawah</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravitasi</translation>
    </message>
    <message>
        <source>the seconds since it came off</source>
        <translation>detik sejak kepingan copot</translation>
    </message>
    <message>
        <source>its height now</source>
        <translation>posisi y-nya sekarang</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Balon</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Memantul</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Bulu</translation>
    </message>
    <message>
        <source>Click the page to fire. Keys: 1 bullet, 2 rocket, 3 bomb, 0 a new page.</source>
        <translation>Klik halamannya untuk menembak. Tombol: 1 peluru, 2 roket, 3 bom, 0 halaman baru.</translation>
    </message>
    <message>
        <source>On the page: hp − the damage so far</source>
        <translation>Di halaman: hp − kerusakan sejauh ini</translation>
    </message>
    <message>
        <source>The rocket</source>
        <translation>Roket</translation>
    </message>
    <message>
        <source>Cell {cell} goes: its centre is d = {d=} away, and at θ = {θ} the edge is farther out, at {R}. Element {n} ({kind}) loses a cell.</source>
        <translation>Sel {cell} hilang: pusatnya berjarak d = {d=}, dan pada θ = {θ} tepinya lebih jauh, yaitu {R}. Elemen {n} ({kind}) kehilangan satu sel.</translation>
    </message>
    <message>
        <source>The crack turns to θ = {θ} and steps onto cell {cell} of element {n} ({kind}): {before} × {m} gives {after}.</source>
        <translation>Retakan berbelok ke θ = {θ} dan melangkah ke sel {cell} milik elemen {n} ({kind}): {before} × {m} menjadi {after}.</translation>
    </message>
    <message>
        <source>The crack steps onto {cell}, which is not a solid cell of element {n} ({kind}), so it leaves no mark.</source>
        <translation>Retakan melangkah ke {cell}, yang bukan sel padat milik elemen {n} ({kind}), jadi tidak meninggalkan bekas.</translation>
    </message>
    <message>
        <source>Cell {cell} leaves with element {n} ({kind}): its colour {colour} goes into the sprite, and the wall shows in its place.</source>
        <translation>Sel {cell} ikut pergi bersama elemen {n} ({kind}): warnanya, {colour}, masuk ke sprite, dan dinding terlihat di tempatnya.</translation>
    </message>
    <message>
        <source>Cell {cell} is {d} from the hole, which is more than {w}, so it is not burnt.</source>
        <translation>Sel {cell} berjarak {d} dari lubang, lebih dari {w}, jadi tidak gosong.</translation>
    </message>
    <message>
        <source>Element {n} ({kind}) is falling past, and covers it for this frame.</source>
        <translation>Elemen {n} ({kind}) sedang jatuh, dan menutupinya pada frame ini.</translation>
    </message>
    <message>
        <source>box</source>
        <translation>kotak</translation>
    </message>
    <message>
        <source>A bullet of radius r = {r_b} lands at the dot. For each cell that it flies, it moves by {heading}. It carves again {=L} cells past the impact, with e = {e}: first for j = {j}, then for j = {j_2}. Mark both centres.</source>
        <translation>Peluru berjari-jari r = {r_b} mendarat di titik itu. Tiap melaju satu sel, ia bergeser {heading}. Ia melubangi lagi pada jarak {=L} sel dari titik tumbuk, dengan e = {e}: mula-mula untuk j = {j}, lalu untuk j = {j_2}. Tandai kedua pusatnya.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
    <message>
        <source>This computer has no browser or editor set up to open this. Start one yourself, and open:

{address}</source>
        <translation>Di komputer ini belum ada browser atau editor yang diatur untuk membukanya. Jalankan sendiri, lalu buka:

{address}</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Salin alamatnya</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>EarlierWork</name>
    <message>
        <source>Earlier work</source>
        <translation>Karya sebelumnya</translation>
    </message>
    <message>
        <source>What has been made in this lesson, the newest first. Opening one loses none of the others.</source>
        <translation>Semua yang pernah dibuat di pelajaran ini, mulai dari yang terbaru. Kalau satu dibuka, yang lain tetap tersimpan.</translation>
    </message>
</context>
<context>
    <name>ExercisePanel</name>
    <message>
        <source>Exercises</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Kind of exercise</source>
        <translation>Jenis latihan</translation>
    </message>
    <message>
        <source>Set number, result sheet and more</source>
        <translation>Nomor paket, lembar hasil, dan lainnya</translation>
    </message>
    <message>
        <source>Figure of the question</source>
        <translation>Gambar soal</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Sets the canvas up for this goal</source>
        <translation>Menyiapkan kanvas untuk tantangan ini</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Periksa</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tunjukkan</translation>
    </message>
    <message>
        <source>Steps through this very case on the canvas. The answer then counts as “with help”.</source>
        <translation>Menelusuri soal ini di kanvas. Setelah itu, jawabanmu dihitung “dibantu”.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Set number…</source>
        <translation>Nomor paket…</translation>
    </message>
    <message>
        <source>Save a result sheet…</source>
        <translation>Simpan lembar hasil…</translation>
    </message>
    <message>
        <source>Save worksheets…</source>
        <translation>Simpan lembar kerja…</translation>
    </message>
    <message>
        <source>Clear progress…</source>
        <translation>Hapus kemajuan…</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ini folder, bukan berkas</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>foldernya tidak ada</translation>
    </message>
    <message>
        <source>there is no room left on the disk</source>
        <translation>ruang penyimpanan sudah penuh</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>berkas atau foldernya hanya bisa dibaca</translation>
    </message>
    <message>
        <source>it cannot be written ({cause})</source>
        <translation>tidak dapat ditulis ({cause})</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {limit} MiB</source>
        <translation>ukuran berkas melebihi batas {limit} MiB</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>berkasnya tidak ada</translation>
    </message>
    <message>
        <source>it cannot be read ({cause})</source>
        <translation>tidak dapat dibaca ({cause})</translation>
    </message>
    <message>
        <source>the picture is damaged, or in a format that cannot be read</source>
        <translation>gambarnya rusak, atau formatnya tidak dapat dibaca</translation>
    </message>
    <message>
        <source>a picture of {width}×{height} is past the limit of {limit} megapixels</source>
        <translation>gambar {width}×{height} melebihi batas {limit} megapiksel</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>memori tidak cukup untuk ini</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Semua berkas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Simpan adegan</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Simpan gambar</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Menyimpan…</translation>
    </message>
    <message>
        <source>A file of kept work could not be read: {cause}. It is now {file}</source>
        <translation>Ada berkas karya yang tidak bisa dibaca: {cause}. Berkas itu sekarang ada di {file}</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Timpa</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Membuka…</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} sudah ada. Mau diganti?</translation>
    </message>
    <message>
        <source>a GIF can be {most} pixels wide or high at most</source>
        <translation>lebar dan tinggi GIF paling banyak {most} piksel</translation>
    </message>
    <message>
        <source>the GIF would be over {most} MB; record less, or at a smaller scale</source>
        <translation>ukuran GIF akan melebihi {most} MB; rekam lebih singkat, atau pakai skala lebih kecil</translation>
    </message>
    <message>
        <source>Save the last seconds as a GIF</source>
        <translation>Simpan detik-detik terakhir sebagai GIF</translation>
    </message>
    <message>
        <source>Save the lesson as a web page</source>
        <translation>Simpan pelajaran sebagai halaman web</translation>
    </message>
    <message>
        <source>Saved: {name}</source>
        <translation>Tersimpan: {name}</translation>
    </message>
    <message>
        <source>The browser does not let this page store anything, or has no room left.</source>
        <translation>Peramban tidak mengizinkan halaman ini menyimpan data, atau ruangnya sudah habis.</translation>
    </message>
    <message>
        <source>This scene is too large for a link. Save it, and send the file.</source>
        <translation>Adegan ini terlalu besar untuk sebuah tautan. Simpan, lalu kirim berkasnya.</translation>
    </message>
    <message>
        <source>This link is damaged or cut short. Ask for it again.</source>
        <translation>Tautan ini rusak atau terpotong. Mintalah sekali lagi.</translation>
    </message>
    <message>
        <source>The link is copied. Paste it into a chat.</source>
        <translation>Tautan sudah disalin. Tempelkan di obrolan.</translation>
    </message>
    <message>
        <source>A double click now opens .pixelaula files with this program. If you move the program, choose this again.</source>
        <translation>Sekarang berkas .pixelaula terbuka di program ini dengan klik ganda. Kalau programnya dipindah, pilih menu ini lagi.</translation>
    </message>
    <message>
        <source>Windows does not let this user choose the program for a kind of file.</source>
        <translation>Windows tidak mengizinkan pengguna ini memilih program untuk suatu jenis berkas.</translation>
    </message>
    <message>
        <source>Scenes, walkthroughs and art</source>
        <translation>Adegan, panduan, dan gambar</translation>
    </message>
</context>
<context>
    <name>FormulaCard</name>
    <message>
        <source>Cover the result</source>
        <translation>Tutupi hasilnya</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Adu cepat</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ubah</translation>
    </message>
    <message>
        <source>Type your own rule in place of this formula</source>
        <translation>Ketik aturanmu sendiri sebagai pengganti rumus ini</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>Fewer formulas</source>
        <translation>Ringkas rumus</translation>
    </message>
    <message>
        <source>All formulas</source>
        <translation>Semua rumus</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Pulihkan bawaan</translation>
    </message>
    <message>
        <source>Put {label} back to {value}</source>
        <translation>Kembalikan {label} ke {value}</translation>
    </message>
    <message>
        <source>and</source>
        <translation>dan</translation>
    </message>
    <message>
        <source>or</source>
        <translation>atau</translation>
    </message>
    <message>
        <source>if</source>
        <translation>jika</translation>
    </message>
    <message>
        <source>Preparing the race…</source>
        <translation>Menyiapkan adu cepat…</translation>
    </message>
    <message>
        <source>not</source>
        <translation>bukan</translation>
    </message>
    <message>
        <source>This holds only for the built-in rule, which you have replaced.</source>
        <translation>Ini hanya berlaku untuk aturan bawaan, yang sudah kamu ganti.</translation>
    </message>
    <message>
        <source>your rule</source>
        <translation>aturanmu</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Glossary</source>
        <translation>Glosarium</translation>
    </message>
    <message>
        <source>The next control</source>
        <translation>Kontrol berikutnya</translation>
    </message>
    <message>
        <source>The next lesson</source>
        <translation>Pelajaran berikutnya</translation>
    </message>
    <message>
        <source>On the canvas: steer, or move the cursor (faster with Shift). While stepping: back and forward.</source>
        <translation>Di kanvas: mengemudi, atau menggerakkan kursor (lebih cepat dengan Shift). Saat menelusuri: mundur dan maju.</translation>
    </message>
    <message>
        <source>On the canvas: fire, or click at the cursor</source>
        <translation>Di kanvas: menembak, atau mengeklik di posisi kursor</translation>
    </message>
    <message>
        <source>On the canvas: zoom in, zoom out, fit. The wheel zooms too, and the right button pans.</source>
        <translation>Di kanvas: perbesar, perkecil, paskan. Roda tetikus juga memperbesar, dan tombol kanan menggeser.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tombol pintas</translation>
    </message>
    <message>
        <source>Teaching with Pixelaula</source>
        <translation>Mengajar dengan Pixelaula</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisensi</translation>
    </message>
    <message>
        <source>Pixelaula {version} teaches how 2D games draw and move.

Its articles and translations were written by a language model, and have not yet been reviewed by native speakers.

It uses Qt {qt}, Highway, giflib and the DejaVu fonts. “Licences” has their notices, and says where their source is.</source>
        <translation>Pixelaula {version} mengajarkan cara gim 2D menggambar dan bergerak.

Artikel dan terjemahannya ditulis oleh model bahasa, dan belum diperiksa oleh penutur asli.

Program ini memakai Qt {qt}, Highway, giflib, dan fon DejaVu. Ketentuannya dan tempat kode sumbernya ada di “Lisensi”.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Simpan…</translation>
    </message>
    <message>
        <source>Course plan</source>
        <translation>Rencana pembelajaran</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>this would replace the assignment or a hand-in; choose another name</source>
        <translation>ini akan menimpa berkas PR atau jawaban siswa; pilih nama lain</translation>
    </message>
    <message>
        <source>Students: {count}</source>
        <translation>Jumlah siswa: {count}</translation>
    </message>
    <message>
        <source>The table of marks, for a spreadsheet.</source>
        <translation>Tabel nilai, untuk dibuka di lembar sebar.</translation>
    </message>
    <message>
        <source>Stop {number} needs its question, as its caption.</source>
        <translation>Perhentian {number} belum punya soal. Tulis soalnya sebagai keterangan.</translation>
    </message>
    <message>
        <source>Stop {number} needs at least two choices.</source>
        <translation>Perhentian {number} perlu sedikitnya dua pilihan.</translation>
    </message>
    <message>
        <source>Stop {number} needs its right answer.</source>
        <translation>Perhentian {number} belum punya kunci jawaban.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Jawaban</translation>
    </message>
    <message>
        <source>This is the students&apos; copy, which has no answers. Use the teacher&apos;s own file.</source>
        <translation>Ini salinan untuk siswa, yang tidak berisi kunci jawaban. Pakai berkas milik guru.</translation>
    </message>
    <message>
        <source>None of its stops asks a question.</source>
        <translation>Tidak ada perhentian yang berisi soal.</translation>
    </message>
    <message>
        <source>The picture is the target. Write the rule, starting from:</source>
        <translation>Gambar ini targetnya. Tulis aturannya, mulai dari:</translation>
    </message>
    <message>
        <source>Points: {points}</source>
        <translation>Poin: {points}</translation>
    </message>
    <message>
        <source>this is not a hand-in</source>
        <translation>ini bukan berkas jawaban siswa</translation>
    </message>
    <message>
        <source>this is the assignment itself, with nobody&apos;s answers</source>
        <translation>ini berkas soalnya sendiri, tanpa jawaban siapa pun</translation>
    </message>
    <message>
        <source>{name} answers another assignment: “{other}”</source>
        <translation>{name} menjawab PR lain: “{other}”</translation>
    </message>
    <message>
        <source>{name} handed in more than once; {other} is marked, as the latest</source>
        <translation>{name} mengumpulkan lebih dari sekali; yang dinilai {other}, karena paling baru</translation>
    </message>
    <message>
        <source>{name} has the same group and number as {other}, and so the same questions</source>
        <translation>kelas dan nomor absen {name} sama dengan {other}, jadi soalnya juga sama</translation>
    </message>
    <message>
        <source>Missed most ({count} of {all}): {question}</source>
        <translation>Paling banyak salah ({count} dari {all}): {question}</translation>
    </message>
    <message>
        <source>Commonest mistake ({count} of {all}): {question} → “{slip}”</source>
        <translation>Kesalahan tersering ({count} dari {all}): {question} → “{slip}”</translation>
    </message>
    <message>
        <source>Waiting for your points, marked “?”: {count}</source>
        <translation>Menunggu nilai dari guru, bertanda “?”: {count}</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Kelas</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>No. absen</translation>
    </message>
    <message>
        <source>the student has no name</source>
        <translation>nama siswanya kosong</translation>
    </message>
    <message>
        <source>“{name}” must be up to 40 plain letters, digits and dashes</source>
        <translation>“{name}” harus terdiri atas paling banyak 40 huruf biasa, angka, dan tanda hubung</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>PR</translation>
    </message>
    <message>
        <source>two tasks have the key “{key}”</source>
        <translation>dua soal memakai kunci yang sama, “{key}”</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Tidak dijawab.</translation>
    </message>
    <message>
        <source>✗ Wrong.</source>
        <translation>✗ Salah.</translation>
    </message>
    <message>
        <source>In the key: {answer}</source>
        <translation>Kunci jawaban: {answer}</translation>
    </message>
    <message>
        <source>Points, from 0 to {most}:</source>
        <translation>Poin, dari 0 sampai {most}:</translation>
    </message>
    <message>
        <source>There are no hand-ins in that folder.</source>
        <translation>Tidak ada berkas jawaban siswa di folder itu.</translation>
    </message>
    <message>
        <source>These answer “{title}”, which was not given from this computer. Open your own file of it, and mark again.</source>
        <translation>Ini jawaban untuk “{title}”, yang tidak dibagikan dari komputer ini. Buka dulu berkas PR milik guru, lalu nilai lagi.</translation>
    </message>
    <message>
        <source>{title} (for students)</source>
        <translation>{title} (untuk siswa)</translation>
    </message>
    <message>
        <source>Save the students&apos; copy</source>
        <translation>Simpan salinan untuk siswa</translation>
    </message>
    <message>
        <source>Send this file to your students. It holds no answers:

{file}

Put the files that they hand in into one folder, and choose Class ▸ Mark homework.</source>
        <translation>Kirim berkas ini kepada siswa. Di dalamnya tidak ada kunci jawaban:

{file}

Kumpulkan berkas jawaban mereka dalam satu folder, lalu pilih Kelas ▸ Nilai PR.</translation>
    </message>
    <message>
        <source>The folder with the hand-ins</source>
        <translation>Folder berisi jawaban siswa</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Menilai…</translation>
    </message>
    <message>
        <source>First open the teacher&apos;s file of “{title}” on this computer. Then open this one again.</source>
        <translation>Buka dulu berkas “{title}” dari gurumu di komputer ini. Setelah itu, buka berkas ini lagi.</translation>
    </message>
    <message>
        <source>This is the hand-in of {student} for “{title}”.</source>
        <translation>Ini jawaban {student} untuk “{title}”.</translation>
    </message>
    <message>
        <source>Mark its folder</source>
        <translation>Nilai foldernya</translation>
    </message>
    <message>
        <source>Go on answering</source>
        <translation>Lanjut menjawab</translation>
    </message>
    <message>
        <source>Open your teacher&apos;s file to begin</source>
        <translation>Buka berkas dari gurumu untuk mulai</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Kumpulkan</translation>
    </message>
    <message>
        <source>Send this file to your teacher:

{file}</source>
        <translation>Kirim berkas ini kepada gurumu:

{file}</translation>
    </message>
    <message>
        <source>Answered: {done} of {all}. You can stop, and go on later.</source>
        <translation>Sudah dijawab: {done} dari {all}. Kamu boleh berhenti dan melanjutkannya nanti.</translation>
    </message>
    <message>
        <source>Work on your own scene, in the Make tab. Then come back and attach it.</source>
        <translation>Kerjakan adeganmu sendiri di tab Kreasi. Lalu kembali ke sini dan lampirkan.</translation>
    </message>
    <message>
        <source>Your scene is attached. If you change it, attach it again.</source>
        <translation>Adeganmu sudah terlampir. Kalau kamu mengubahnya, lampirkan lagi.</translation>
    </message>
    <message>
        <source>The table is copied. Paste it into a spreadsheet.</source>
        <translation>Tabel sudah disalin. Tempelkan di Excel atau lembar sebar lain.</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Simpan nilai</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Tanpa nama</translation>
    </message>
    <message>
        <source>Someone new…</source>
        <translation>Siswa baru…</translation>
    </message>
    <message>
        <source>Asks nothing</source>
        <translation>Tanpa soal</translation>
    </message>
    <message>
        <source>Asks an exercise</source>
        <translation>Soal: latihan</translation>
    </message>
    <message>
        <source>Asks a challenge</source>
        <translation>Soal: tantangan</translation>
    </message>
    <message>
        <source>Asks for a choice</source>
        <translation>Soal: pilihan ganda</translation>
    </message>
    <message>
        <source>Asks for a number</source>
        <translation>Soal: isian angka</translation>
    </message>
    <message>
        <source>Asks for a few words</source>
        <translation>Soal: uraian singkat</translation>
    </message>
    <message>
        <source>Asks for a project scene</source>
        <translation>Soal: adegan proyek</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>Mana yang benar?</translation>
    </message>
    <message>
        <source>Figure of the question</source>
        <translation>Gambar soal</translation>
    </message>
    <message>
        <source>Right: {right} of {all}</source>
        <translation>Benar: {right} dari {all}</translation>
    </message>
    <message>
        <source>That was the last question. Check your answers, and hand in.</source>
        <translation>Itu soal terakhir. Periksa jawabanmu, lalu kumpulkan.</translation>
    </message>
    <message>
        <source>Marks the hand-ins in a folder and its subfolders. ASSIGNMENT is the teacher&apos;s file, or a lesson&apos;s id for its ready one.</source>
        <translation>Menilai jawaban siswa di sebuah folder dan semua subfoldernya. ASSIGNMENT adalah berkas guru, atau id pelajaran untuk PR siap pakainya.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soal</translation>
    </message>
    <message>
        <source>this file is damaged, so ask for it again</source>
        <translation>berkas ini rusak, jadi mintalah lagi</translation>
    </message>
    <message>
        <source>You have left {count} of the {all} questions unanswered. Hand in all the same?</source>
        <translation>Masih ada {count} dari {all} soal yang belum kamu jawab. Tetap kumpulkan?</translation>
    </message>
    <message>
        <source>Files that need a look: {count}</source>
        <translation>Berkas yang perlu diperiksa: {count}</translation>
    </message>
</context>
<context>
    <name>HomeworkPanel</name>
    <message>
        <source>Your answer</source>
        <translation>Jawabanmu</translation>
    </message>
    <message>
        <source>Attach my scene</source>
        <translation>Lampirkan adeganku</translation>
    </message>
    <message>
        <source>Show the question on the canvas</source>
        <translation>Tampilkan soal di kanvas</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Kumpulkan…</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>“{name}” is missing</source>
        <translation>“{name}” tidak ada</translation>
    </message>
    <message>
        <source>“{name}” is {value}, but must be {expected}</source>
        <translation>“{name}” bernilai {value}, padahal harus {expected}</translation>
    </message>
    <message>
        <source>this is not valid JSON in UTF-8 (see line {line})</source>
        <translation>ini bukan JSON UTF-8 yang sah (lihat baris {line})</translation>
    </message>
    <message>
        <source>the file must hold a JSON object, not a list</source>
        <translation>berkas harus berisi objek JSON, bukan daftar</translation>
    </message>
    <message>
        <source>a number from {low:4} to {high:4}</source>
        <translation>bilangan dari {low:4} sampai {high:4}</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>bilangan bulat dari {low} sampai {high}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true atau false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>teks dalam tanda kutip</translation>
    </message>
    <message>
        <source>one of: {list}</source>
        <translation>salah satu dari: {list}</translation>
    </message>
    <message>
        <source>a JSON object</source>
        <translation>objek JSON</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>daftar</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: the name of your own language, as its speakers write it.</extracomment>
        <translation>Bahasa Indonesia</translation>
    </message>
    <message>
        <source>there is no language “{code}”; choose one of: {list}</source>
        <translation>tidak ada bahasa “{code}”; pilih salah satu: {list}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>the lesson “{lesson}” has no parameter “{name}”</source>
        <translation>pelajaran “{lesson}” tidak punya parameter “{name}”</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ya</translation>
    </message>
    <message>
        <source>no</source>
        <translation>tidak</translation>
    </message>
    <message>
        <source>on</source>
        <translation>aktif</translation>
    </message>
    <message>
        <source>off</source>
        <translation>nonaktif</translation>
    </message>
    <message>
        <source>“{name}” must be a list of {count} numbers</source>
        <translation>“{name}” harus berupa daftar {count} bilangan</translation>
    </message>
    <message>
        <source>the lesson “{lesson}” has no event “{name}”</source>
        <translation>pelajaran “{lesson}” tidak punya peristiwa “{name}”</translation>
    </message>
    <message>
        <source>the event “{event}” has no field “{name}”</source>
        <translation>peristiwa “{event}” tidak punya isian “{name}”</translation>
    </message>
    <message>
        <source>the lesson “{lesson}” takes no picture</source>
        <translation>pelajaran “{lesson}” tidak menerima gambar</translation>
    </message>
    <message>
        <source>Hand the finished buffer to the screen</source>
        <translation>Kirim buffer yang sudah jadi ke layar</translation>
    </message>
    <message>
        <source>Tick {tick} is finished: all {w}×{h} pixels go to the screen in one hand-over.</source>
        <translation>Tik {tick} selesai: seluruh {w}×{h} piksel dikirim ke layar sekaligus.</translation>
    </message>
    <message>
        <source>the lesson “{lesson}” has no rule “{name}”; its rules are {known}</source>
        <translation>pelajaran “{lesson}” tidak punya aturan “{name}”; aturannya adalah {known}</translation>
    </message>
    <message>
        <source>rule “{rule}”, line {line}, column {column}: {mistake}</source>
        <translation>aturan “{rule}”, baris {line}, kolom {column}: {mistake}</translation>
    </message>
    <message>
        <source>Passed: {count} × “{kind}”</source>
        <translation>Dilewati: {count} × “{kind}”</translation>
    </message>
    <message>
        <source>Passed: {count} steps, mostly “{kind}”</source>
        <translation>Dilewati: {count} langkah, kebanyakan “{kind}”</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Article</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Piksel</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Kreasi</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Rumus</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soal</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Lessons</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Panduan</translation>
    </message>
    <message>
        <source>Follow this lesson stop by stop</source>
        <translation>Ikuti pelajaran ini dari perhentian ke perhentian</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Berkas</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Jalankan</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Kelas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Warna</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Ukuran</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Ba&amp;hasa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ba&amp;ntuan</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Buka…</translation>
    </message>
    <message>
        <source>Save the &amp;picture…</source>
        <translation>Simpan &amp;gambar kanvas…</translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>Sa&amp;lin gambar kanvas</translation>
    </message>
    <message>
        <source>Open your &amp;art…</source>
        <translation>Buka g&amp;ambarmu…</translation>
    </message>
    <message>
        <source>Paste your art</source>
        <translation>Tempel gambarmu</translation>
    </message>
    <message>
        <source>Check-up…</source>
        <translation>Pemeriksaan…</translation>
    </message>
    <message>
        <source>Edit the elements…</source>
        <translation>Sunting elemen…</translation>
    </message>
    <message>
        <source>&amp;Export the sprite sheet…</source>
        <translation>&amp;Ekspor sprite sheet…</translation>
    </message>
    <message>
        <source>Use the built-in art</source>
        <translation>Pakai gambar bawaan</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentasi</translation>
    </message>
    <message>
        <source>Start the &amp;walkthrough</source>
        <translation>&amp;Mulai panduan</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>Perhentian berikutnya</translation>
    </message>
    <message>
        <source>Previous stop</source>
        <translation>Perhentian sebelumnya</translation>
    </message>
    <message>
        <source>Blank the screen while presenting</source>
        <translation>Gelapkan layar saat presentasi</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Akhiri presentasi</translation>
    </message>
    <message>
        <source>Cover or reveal the results</source>
        <translation>Tutupi atau buka hasil</translation>
    </message>
    <message>
        <source>&amp;New walkthrough</source>
        <translation>Panduan &amp;baru</translation>
    </message>
    <message>
        <source>&amp;Edit this walkthrough</source>
        <translation>&amp;Sunting panduan ini</translation>
    </message>
    <message>
        <source>Edit a copy of the article…</source>
        <translation>Sunting salinan artikel…</translation>
    </message>
    <message>
        <source>Article as a handout (PDF)…</source>
        <translation>Artikel sebagai bahan bacaan (PDF)…</translation>
    </message>
    <message>
        <source>Worksheets (PDF)…</source>
        <translation>Lembar kerja (PDF)…</translation>
    </message>
    <message>
        <source>&amp;Article beside the canvas</source>
        <translation>&amp;Artikel di samping kanvas</translation>
    </message>
    <message>
        <source>&amp;Find in the article</source>
        <translation>&amp;Cari dalam artikel</translation>
    </message>
    <message>
        <source>Go to the canvas</source>
        <translation>Pindah ke kanvas</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tombol pintas</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosarium</translation>
    </message>
    <message>
        <source>&amp;About Pixelaula</source>
        <translation>Tentang &amp;Pixelaula</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;Begin afresh</source>
        <translation>&amp;Mulai dari nol</translation>
    </message>
    <message>
        <source>Earlier &amp;work…</source>
        <translation>Ka&amp;rya sebelumnya…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;lang</translation>
    </message>
    <message>
        <source>Save a &amp;GIF…</source>
        <translation>Simpan &amp;GIF…</translation>
    </message>
    <message>
        <source>&amp;Take it home…</source>
        <translation>Bawa p&amp;ulang…</translation>
    </message>
    <message>
        <source>The tools</source>
        <translation>Alat</translation>
    </message>
    <message>
        <source>All the sliders</source>
        <translation>Semua penggeser</translation>
    </message>
    <message>
        <source>The outline</source>
        <translation>Kerangka algoritma</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>An exercise</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Spotlight on the pointer</source>
        <translation>Sorot penunjuk</translation>
    </message>
    <message>
        <source>&amp;Teaching with Pixelaula</source>
        <translation>&amp;Mengajar dengan Pixelaula</translation>
    </message>
    <message>
        <source>Copy a &amp;link to this scene</source>
        <translation>Salin &amp;tautan ke adegan ini</translation>
    </message>
    <message>
        <source>Open .pixelaula files with a &amp;double click</source>
        <translation>Buka berkas .pixelaula dengan &amp;klik ganda</translation>
    </message>
    <message>
        <source>◂ Back to the marks</source>
        <translation>◂ Kembali ke tabel nilai</translation>
    </message>
    <message>
        <source>Who is working?</source>
        <translation>Siapa yang sedang belajar?</translation>
    </message>
    <message>
        <source>&amp;My homework</source>
        <translation>&amp;PR-ku</translation>
    </message>
    <message>
        <source>Lesson plan…</source>
        <translation>Rencana mengajar…</translation>
    </message>
    <message>
        <source>Who is wor&amp;king…</source>
        <translation>Ganti si&amp;swa…</translation>
    </message>
    <message>
        <source>&amp;Give homework…</source>
        <translation>&amp;Bagikan PR…</translation>
    </message>
    <message>
        <source>&amp;Mark homework…</source>
        <translation>&amp;Nilai PR…</translation>
    </message>
    <message>
        <source>See or edit the lesson&apos;s homework</source>
        <translation>Lihat atau ubah PR pelajaran ini</translation>
    </message>
    <message>
        <source>Homework on paper (PDF)…</source>
        <translation>PR di kertas (PDF)…</translation>
    </message>
    <message>
        <source>A &amp;course of 14 periods</source>
        <translation>&amp;Rencana 14 pertemuan</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Menggambar…</translation>
    </message>
</context>
<context>
    <name>MakePanel</name>
    <message>
        <source>Your rules</source>
        <translation>Aturanmu</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Tantangan</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Take it home…</source>
        <translation>Bawa pulang…</translation>
    </message>
    <message>
        <source>Save a web page that runs with your values, rules and art</source>
        <translation>Simpan halaman web yang berjalan dengan nilai, aturan, dan gambarmu</translation>
    </message>
    <message>
        <source>Save a GIF…</source>
        <translation>Simpan GIF…</translation>
    </message>
    <message>
        <source>Save the last seconds as a moving picture</source>
        <translation>Simpan detik-detik terakhir sebagai gambar bergerak</translation>
    </message>
</context>
<context>
    <name>MarksDialog</name>
    <message>
        <source>Marks</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Click a cell to see the answer. ✓ right · ✗ wrong · ? waits for your points · – not answered</source>
        <translation>Klik sebuah sel untuk melihat jawabannya. ✓ benar · ✗ salah · ? belum dinilai · – tidak dijawab</translation>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation>Berkas yang perlu diperiksa</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Salin tabel</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Simpan sebagai CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>The box is empty. Type a number, such as 12 or 0.5.</source>
        <translation>Kotaknya masih kosong. Ketik angka, misalnya 12 atau 0.5.</translation>
    </message>
    <message>
        <source>“{typed}” is still a calculation. Type its result.</source>
        <translation>“{typed}” masih berupa hitungan. Ketik hasilnya.</translation>
    </message>
    <message>
        <source>“{typed}” is not one number. Type digits, such as 12 or 0.5.</source>
        <translation>“{typed}” tidak terbaca sebagai satu bilangan. Ketik dengan angka, misalnya 12 atau 0.5.</translation>
    </message>
    <message>
        <source>“{typed}” has a point, a comma or a space out of place.</source>
        <translation>Ada titik, koma, atau spasi yang salah tempat pada “{typed}”.</translation>
    </message>
    <message>
        <source>“{typed}” divides by zero.</source>
        <translation>Pada “{typed}” ada pembagian dengan nol.</translation>
    </message>
    <message>
        <source>It goes from {low:4} to {high:4}.</source>
        <translation>Nilainya hanya bisa dari {low:4} sampai {high:4}.</translation>
    </message>
</context>
<context>
    <name>PageEditor</name>
    <message>
        <source>Your own page</source>
        <translation>Halamanmu sendiri</translation>
    </message>
    <message>
        <source>Drag over the picture to make an element</source>
        <translation>Seret di atas gambar untuk membuat elemen</translation>
    </message>
    <message>
        <source>Drag an element to move it, or its round corner to resize it. Hold Shift to draw on top of another.</source>
        <translation>Seret elemen untuk memindahkannya, atau bulatan di sudutnya untuk mengubah ukuran. Tahan Shift untuk menggambar di atas elemen lain.</translation>
    </message>
    <message>
        <source>The page and its elements</source>
        <translation>Halaman dan elemennya</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemen</translation>
    </message>
    <message>
        <source>This element is an &amp;image</source>
        <translation>Elemen ini &amp;gambar</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Tambah</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Hapus</translation>
    </message>
    <message>
        <source>Keys: Insert adds, Delete removes, Space picks the next. Arrows move; with Shift they resize, and with Ctrl they go faster.</source>
        <translation>Tombol: Insert menambah, Delete menghapus, Spasi memilih berikutnya. Panah memindahkan; dengan Shift mengubah ukuran, dengan Ctrl lebih cepat.</translation>
    </message>
    <message>
        <source>Show the &amp;whole picture</source>
        <translation>Tampilkan &amp;seluruh gambar</translation>
    </message>
    <message>
        <source>That cannot be done: {reason}.</source>
        <translation>Tidak bisa dilakukan: {reason}.</translation>
    </message>
    <message>
        <source>Discard your changes to the elements?</source>
        <translation>Buang perubahanmu pada elemen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Preparing the picture…</source>
        <translation>Menyiapkan gambar…</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Answer key: {lesson}</source>
        <translation>Kunci jawaban: {lesson}</translation>
    </message>
    <message>
        <source>The class predicts.</source>
        <translation>Kelas menebak dulu.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Min.</source>
        <translation>Mnt.</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Di layar</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Usual mistake</source>
        <translation>Kesalahan umum</translation>
    </message>
    <message>
        <source>F5 presents. Page Down and Page Up, or a clicker, move between stops; B blanks the screen. Exercises or worksheets fill the rest of the period.</source>
        <translation>F5 memulai presentasi. Page Down dan Page Up, atau pengendali presentasi, mengganti perhentian; B menggelapkan layar. Sisa jam pelajaran diisi latihan atau lembar kerja.</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>Rencana pembelajaran</translation>
    </message>
    <message>
        <source>Lesson plan · Stops: {stops} · Minutes: {minutes}</source>
        <translation>Rencana pembelajaran · {stops} perhentian · {minutes} menit</translation>
    </message>
    <message>
        <source>Solved unaided</source>
        <translation>Benar tanpa bantuan</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Belum benar</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Jumlah</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Percobaan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Results: {student}</source>
        <translation>Hasil: {student}</translation>
    </message>
    <message>
        <source>Set {set} · Variant {variant}</source>
        <translation>Paket {set} · Varian {variant}</translation>
    </message>
    <message>
        <source>{file}: the answer key would replace the worksheets; choose another name</source>
        <translation>{file}: kunci jawaban akan menimpa lembar kerja; pilih nama lain</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Kelas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tanggal</translation>
    </message>
    <message>
        <source>Worksheets: {lesson}</source>
        <translation>Lembar kerja: {lesson}</translation>
    </message>
    <message>
        <source>Writes exercises for a class, and their answers.</source>
        <translation>Membuat latihan untuk satu kelas, beserta jawabannya.</translation>
    </message>
    <message>
        <source>Also writes the answer key.</source>
        <translation>Juga membuat kunci jawaban.</translation>
    </message>
    <message>
        <source>The set number. The same number gives the same questions.</source>
        <translation>Nomor paket. Nomor yang sama memberi soal yang sama.</translation>
    </message>
    <message>
        <source>The size of the paper; the region&apos;s if left out.</source>
        <translation>Ukuran kertas; jika tidak diisi, mengikuti wilayah.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>F4 (folio)</source>
        <translation>F4 (folio)</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Benar dengan bantuan</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kertas</translation>
    </message>
    <message>
        <source>The worksheets, one for each variant.</source>
        <translation>Lembar kerja, satu untuk tiap varian.</translation>
    </message>
    <message>
        <source>How many different ones; 4 if left out.</source>
        <translation>Banyaknya varian; 4 jika tidak diisi.</translation>
    </message>
    <message>
        <source>Variant {variant}</source>
        <translation>Varian {variant}</translation>
    </message>
    <message>
        <source>A PDF is ready to print. An ODT can be edited in Word or LibreOffice.</source>
        <translation>PDF siap dicetak. ODT bisa diubah di Word atau LibreOffice.</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Editable (ODT)</source>
        <translation>Bisa diubah (ODT)</translation>
    </message>
</context>
<context>
    <name>Pixel</name>
    <message>
        <source>Click a pixel to see why it has its colour.</source>
        <translation>Klik sebuah piksel untuk melihat asal warnanya.</translation>
    </message>
    <message>
        <source>Finding the pixel&apos;s history…</source>
        <translation>Mencari riwayat piksel…</translation>
    </message>
    <message>
        <source>Tick {tick}. {sentence}</source>
        <translation>Tik {tick}. {sentence}</translation>
    </message>
    <message>
        <source>The last {shown} of its {all} steps. Click one to go there.</source>
        <translation>{shown} langkah terakhir dari {all}. Klik salah satu untuk menuju ke sana.</translation>
    </message>
    <message>
        <source>Each test and each write, in order. Click one to go there.</source>
        <translation>Setiap pengujian dan penulisan, berurutan. Klik salah satu untuk menuju ke sana.</translation>
    </message>
    <message>
        <source>No step has touched this pixel.</source>
        <translation>Belum ada langkah yang menyentuh piksel ini.</translation>
    </message>
    <message>
        <source>The pixel becomes {after}.</source>
        <translation>Pikselnya menjadi {after}.</translation>
    </message>
    <message>
        <source>The pixel goes from {before} to {after}.</source>
        <translation>Pikselnya berubah dari {before} menjadi {after}.</translation>
    </message>
</context>
<context>
    <name>PixelPanel</name>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Indeks</translation>
    </message>
    <message>
        <source>R, G, B, A</source>
        <translation>R, G, B, A</translation>
    </message>
    <message>
        <source>As one number</source>
        <translation>Satu bilangan</translation>
    </message>
    <message>
        <source>The pixel&apos;s history</source>
        <translation>Riwayat piksel</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Choose an answer first.</source>
        <translation>Pilih dulu satu jawaban.</translation>
    </message>
    <message>
        <source>Paint your answer on the figure first.</source>
        <translation>Warnai dulu jawabanmu pada gambar.</translation>
    </message>
    <message>
        <source>Place every point on the figure first.</source>
        <translation>Letakkan dulu semua titik pada gambar.</translation>
    </message>
    <message>
        <source>Type a number in every box, such as 12 or 0.5.</source>
        <translation>Ketik angka di setiap kotak, misalnya 12 atau 0.5.</translation>
    </message>
    <message>
        <source>The progress file was damaged, so a new one was started. The old one is kept as {file}</source>
        <translation>Berkas kemajuan rusak, jadi dibuat yang baru. Berkas lama disimpan sebagai {file}</translation>
    </message>
    <message>
        <source>Progress is not being saved, because a newer version of Pixelaula wrote {file}</source>
        <translation>Kemajuan tidak disimpan, karena Pixelaula versi lebih baru telah menulis {file}</translation>
    </message>
    <message>
        <source>Save a result sheet before you close the window, because progress cannot be written to {file}</source>
        <translation>Simpan lembar hasil sebelum menutup jendela, karena kemajuan tidak dapat ditulis ke {file}</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Cara mengerjakan</translation>
    </message>
    <message>
        <source>✓ Right, with help</source>
        <translation>✓ Benar, dengan bantuan</translation>
    </message>
    <message>
        <source>✓ Right!</source>
        <translation>✓ Benar!</translation>
    </message>
    <message>
        <source>✗ Not yet</source>
        <translation>✗ Belum tepat</translation>
    </message>
    <message>
        <source>Set {set} · Question {number}</source>
        <translation>Paket {set} · Soal {number}</translation>
    </message>
    <message>
        <source>Unaided: {unaided} · With help: {aided}</source>
        <translation>Mandiri: {unaided} · Dibantu: {aided}</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Nomor paket</translation>
    </message>
    <message>
        <source>Everyone with the same number gets the same questions.</source>
        <translation>Semua yang memakai nomor yang sama mendapat soal yang sama.</translation>
    </message>
    <message>
        <source>Result sheet</source>
        <translation>Lembar hasil</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Namamu:</translation>
    </message>
    <message>
        <source>{name}-key.pdf</source>
        <translation>{name}-kunci.pdf</translation>
    </message>
    <message>
        <source>The answer key goes in {file}, which already exists. Replace it?</source>
        <translation>Kunci jawaban akan disimpan di {file}, yang sudah ada. Timpa berkas itu?</translation>
    </message>
    <message>
        <source>Worksheets:
{sheets}

Answer key:
{key}</source>
        <translation>Lembar kerja:
{sheets}

Kunci jawaban:
{key}</translation>
    </message>
    <message>
        <source>worksheets-{lesson}-{set}.pdf</source>
        <translation>lembar-kerja-{lesson}-{set}.pdf</translation>
    </message>
    <message>
        <source>Save worksheets</source>
        <translation>Simpan lembar kerja</translation>
    </message>
    <message>
        <source>Making the worksheets…</source>
        <translation>Membuat lembar kerja…</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Semua jenis</translation>
    </message>
    <message>
        <source>Or:</source>
        <translation>Atau:</translation>
    </message>
    <message>
        <source>Press Start, change the sliders, and then press Check.</source>
        <translation>Tekan Mulai, ubah penggesernya, lalu tekan Periksa.</translation>
    </message>
    <message>
        <source>{box}: the size is right, but the sign is not. Should it be positive or negative?</source>
        <translation>{box}: angkanya sudah benar, tetapi tandanya belum. Seharusnya positif atau negatif?</translation>
    </message>
    <message>
        <source>The right answer is drawn in green.</source>
        <translation>Jawaban yang benar digambar hijau.</translation>
    </message>
    <message>
        <source>Click the figure to paint or erase, or use the arrows and Space.</source>
        <translation>Klik gambarnya untuk mewarnai atau menghapus, atau pakai tombol panah dan Spasi.</translation>
    </message>
    <message>
        <source>Click or drag on the figure, or use the arrows and Space.
Placed: {placed} of {wanted} · {at}</source>
        <translation>Klik atau seret pada gambar, atau pakai tombol panah dan Spasi.
Terpasang: {placed} dari {wanted} · {at}</translation>
    </message>
    <message>
        <source>Clear your results in every lesson? This cannot be undone. To let another student work, use File ▸ Who is working instead.</source>
        <translation>Hapus hasilmu di semua pelajaran? Ini tidak bisa dibatalkan. Kalau siswa lain mau bergantian, pilih Berkas ▸ Ganti siswa saja.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Kandar</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Tidak dikenal</translation>
    </message>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>Folder</translation>
    </message>
    <message>
        <source>File Folder</source>
        <comment>Match Windows Explorer</comment>
        <translation>Folder berkas</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <comment>All other platforms</comment>
        <translation>Pintasan</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Kurangi</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Tambah</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>Pilih &amp;semua</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Maju</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Maju</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Buka</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Pilih</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Tampilkan </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos; dilindungi dari penulisan.
Tetap hapus?</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Yakin ingin menghapus &apos;%1&apos;?</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Daftar tempat dan markah</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nama berkas:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Hapus</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Ganti nama</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Folder baru</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Folder &amp;baru</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Buat folder baru</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Buat folder baru</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Folder induk</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Ke folder induk</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Singkirkan</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Cari di:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Jenis berkas:</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Tampilkan berkas &amp;tersembunyi</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Folder tidak ditemukan.
Periksa kembali namanya.</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Berkas tidak ditemukan.
Periksa kembali namanya.</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Bilah samping</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Tampilan daftar</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Tampilan rinci</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Ganti ke tampilan daftar</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Ganti ke tampilan rinci</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Folder tidak dapat dihapus.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 sudah ada.
Ganti berkas itu?</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Tempat terakhir</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Tanggal diubah</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Komputer ini</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>Jenis</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>No such file or directory</source>
        <translation>Berkas atau folder tidak ada</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Izin ditolak</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Ruang penyimpanan penuh</translation>
    </message>
    <message>
        <source>Unknown error</source>
        <translation>Kesalahan tidak dikenal</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Terlalu banyak berkas terbuka</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Po&amp;tong</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;lang</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Te&amp;mpel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Pilih semua</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Show Details...</source>
        <translation>Tampilkan rincian…</translation>
    </message>
    <message>
        <source>Hide Details...</source>
        <translation>Sembunyikan rincian…</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ya</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Tidak</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Top</source>
        <translation>Paling atas</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Paling bawah</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Gulir ke sini</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Gulir ke atas</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Gulir ke bawah</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Gulir ke kiri</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Gulir ke kanan</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Sehalaman ke atas</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Sehalaman ke bawah</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Sehalaman ke kiri</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Sehalaman ke kanan</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Tepi kiri</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Tepi kanan</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Space</source>
        <translation>Spasi</translation>
    </message>
</context>
<context>
    <name>QTabBar</name>
    <message>
        <source>Scroll Left</source>
        <translation>Gulir ke kiri</translation>
    </message>
    <message>
        <source>Scroll Right</source>
        <translation>Gulir ke kanan</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Po&amp;tong</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Salin</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;lang</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Te&amp;mpel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Pilih semua</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Salin alamat &amp;tautan</translation>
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
        <translation>tercepat</translation>
    </message>
    <message>
        <source>{ratio:1}× as long</source>
        <translation>{ratio:1}× lebih lama</translation>
    </message>
</context>
<context>
    <name>RaceDialog</name>
    <message>
        <source>Race</source>
        <translation>Adu cepat</translation>
    </message>
    <message>
        <source>Which way draws a frame fastest?</source>
        <translation>Cara mana yang paling cepat menggambar frame?</translation>
    </message>
    <message>
        <source>Each draws the same frames, again and again, on this computer. A bar is the median time for one frame, so shorter is better.</source>
        <translation>Setiap cara menggambar frame yang sama berulang kali di komputer ini. Batang menunjukkan median waktu per frame: makin pendek, makin baik.</translation>
    </message>
    <message>
        <source>Times for one frame</source>
        <translation>Waktu per frame</translation>
    </message>
    <message>
        <source>Progress of the race</source>
        <translation>Kemajuan adu cepat</translation>
    </message>
    <message>
        <source>At 60 frames a second, each has under 17 ms.</source>
        <translation>Pada 60 frame per detik, jatahnya kurang dari 17 ms.</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Adu lagi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>Raster</name>
    <message>
        <source>Draw a disc: test each pixel of its square</source>
        <translation>Gambar cakram: uji tiap piksel di perseginya</translation>
    </message>
    <message>
        <source>Draw a dither disc: test each pixel of its square</source>
        <translation>Gambar cakram dither: uji tiap piksel di perseginya</translation>
    </message>
    <message>
        <source>If the density beats the threshold, keep it</source>
        <translation>Jika kerapatan melebihi ambang, pakai</translation>
    </message>
    <message>
        <source>If the density is too low, leave it</source>
        <translation>Jika kerapatan terlalu rendah, biarkan</translation>
    </message>
    <message>
        <source>Opaque: store the colour</source>
        <translation>Pekat: simpan warnanya</translation>
    </message>
    <message>
        <source>Over: mix with what is there</source>
        <translation>Tumpang: campur dengan yang sudah ada</translation>
    </message>
    <message>
        <source>Additive: add the light</source>
        <translation>Aditif: tambahkan cahayanya</translation>
    </message>
    <message>
        <source>It lies {d} from the centre of a smooth disc of radius {r}, and so gets a share of {share:3} of the brush&apos;s alpha.</source>
        <translation>Jaraknya {d} dari pusat cakram halus berjari-jari {r}, jadi piksel ini mendapat {share:3} bagian dari alfa kuas.</translation>
    </message>
    <message>
        <source>A disc of radius {r} and alpha {a} starts at {centre}. Each pixel of the square around it will be tested.</source>
        <translation>Cakram berjari-jari {r} dengan alfa {a} mulai digambar di {centre}. Setiap piksel pada persegi di sekelilingnya akan diuji.</translation>
    </message>
    <message>
        <source>Pixel {cell} is inside the disc at {centre}: {inside=} holds, as {left} is not more than {right:4}.</source>
        <translation>Piksel {cell} ada di dalam cakram yang berpusat di {centre}: {inside=} terpenuhi, sebab {left} tidak melebihi {right:4}.</translation>
    </message>
    <message>
        <source>Pixel {cell} is outside the disc at {centre}: {inside=} fails, as {left} is more than {right:4}.</source>
        <translation>Piksel {cell} ada di luar cakram yang berpusat di {centre}: {inside=} tidak terpenuhi, sebab {left} melebihi {right:4}.</translation>
    </message>
    <message>
        <source>A dither disc of radius {r} and alpha {a} starts at {centre}. The farther out, the fewer pixels it keeps.</source>
        <translation>Cakram dither berjari-jari {r} dengan alfa {a} mulai digambar di {centre}. Makin ke tepi, makin sedikit piksel yang dipakai.</translation>
    </message>
    <message>
        <source>Pixel {cell} is kept: its density {D=} beats the Bayer threshold {bayer:3}.</source>
        <translation>Piksel {cell} dipakai: kerapatannya {D=} melebihi ambang Bayer {bayer:3}.</translation>
    </message>
    <message>
        <source>Pixel {cell} is left alone: its density {D=} does not beat the Bayer threshold {bayer:3}.</source>
        <translation>Piksel {cell} dibiarkan: kerapatannya {D=} tidak melebihi ambang Bayer {bayer:3}.</translation>
    </message>
    <message>
        <source>The colour is opaque, so pixel {cell} simply becomes {after}.</source>
        <translation>Warnanya pekat, jadi piksel {cell} langsung menjadi {after}.</translation>
    </message>
    <message>
        <source>Your shape, with r = {r} and alpha {a}, starts at {centre}. Your rule will test each pixel of the square around it.</source>
        <translation>Bentukmu, dengan r = {r} dan alfa {a}, dimulai di {centre}. Aturanmu akan menguji tiap piksel pada persegi di sekelilingnya.</translation>
    </message>
    <message>
        <source>If it passes the test, it is inside</source>
        <translation>Jika lolos uji, ia di dalam</translation>
    </message>
    <message>
        <source>Pixel {cell} is inside the shape at {centre}: with dx = {dx} and dy = {dy}, your test {inside=} holds.</source>
        <translation>Piksel {cell} ada di dalam bentuk di {centre}: dengan dx = {dx} dan dy = {dy}, uji buatanmu {inside=} terpenuhi.</translation>
    </message>
    <message>
        <source>If it fails the test, leave it</source>
        <translation>Jika tidak lolos uji, biarkan</translation>
    </message>
    <message>
        <source>Pixel {cell} is outside the shape at {centre}: with dx = {dx} and dy = {dy}, your test {inside=} fails.</source>
        <translation>Piksel {cell} ada di luar bentuk di {centre}: dengan dx = {dx} dan dy = {dy}, uji buatanmu {inside=} tidak terpenuhi.</translation>
    </message>
    <message>
        <source>Your rule takes pixel {cell} from {before} to {after}. Before rounding, red is {red=}, green {green=}, blue {blue=} and alpha {alpha=}.{why=}</source>
        <translation>Aturanmu mengubah piksel {cell} dari {before} menjadi {after}. Sebelum dibulatkan, merah {red=}; hijau {green=}; biru {blue=}; dan alfa {alpha=}.{why=}</translation>
    </message>
    <message>
        <source>Over: pixel {cell} goes from {before} to {after}. Before rounding, red is {red=}, green {green=}, blue {blue=} and alpha {alpha=}.{why=}</source>
        <translation>Tumpang: piksel {cell} berubah dari {before} menjadi {after}. Sebelum dibulatkan, merah {red=}; hijau {green=}; biru {blue=}; dan alfa {alpha=}.{why=}</translation>
    </message>
    <message>
        <source>Additive: pixel {cell} goes from {before} to {after}. Before rounding, red is {red=}, green {green=}, blue {blue=} and alpha {alpha=}.{why=}</source>
        <translation>Aditif: piksel {cell} berubah dari {before} menjadi {after}. Sebelum dibulatkan, merah {red=}; hijau {green=}; biru {blue=}; dan alfa {alpha=}.{why=}</translation>
    </message>
</context>
<context>
    <name>RuleEditor</name>
    <message>
        <source>Your rule</source>
        <translation>Aturanmu</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Tampilkan</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Contoh</translation>
    </message>
    <message>
        <source>The canvas is not running this rule now.</source>
        <translation>Kanvas tidak sedang menjalankan aturan ini.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The commas of {name} can be read in more than one way: put ; between its arguments.</source>
        <translation>Koma pada {name} bisa dibaca dengan beberapa cara: pisahkan argumennya dengan tanda ; saja.</translation>
    </message>
    <message>
        <source>The line stops too soon: add a number or a name.</source>
        <translation>Baris ini belum selesai: tambahkan angka atau nama.</translation>
    </message>
    <message>
        <source>A number or a name is missing before “{sign}”.</source>
        <translation>Sebelum “{sign}” harus ada angka atau nama.</translation>
    </message>
    <message>
        <source>This number is too large: use a smaller one.</source>
        <translation>Angka ini terlalu besar: pakai yang lebih kecil.</translation>
    </message>
    <message>
        <source>There are more than {most} brackets within each other: give some of them a line of their own.</source>
        <translation>Ada lebih dari {most} lapis tanda kurung: pindahkan sebagian ke baris tersendiri.</translation>
    </message>
    <message>
        <source>This bracket is never closed: add a ).</source>
        <translation>Kurung ini belum ditutup: tambahkan ).</translation>
    </message>
    <message>
        <source>“{name}” is not known here: use an input, or set it on a line above.</source>
        <translation>“{name}” tidak dikenal di sini: pakai salah satu masukan, atau beri nilainya di baris sebelumnya.</translation>
    </message>
    <message>
        <source>“{name}” is not known here: did you mean {nearest}?</source>
        <translation>“{name}” tidak dikenal di sini: apakah maksudmu {nearest}?</translation>
    </message>
    <message>
        <source>{name} needs brackets: write {usage}.</source>
        <translation>{name} perlu tanda kurung: tulis {usage}.</translation>
    </message>
    <message>
        <source>{name} has the wrong number of arguments: write {usage}.</source>
        <translation>Jumlah argumen {name} tidak pas: tulis {usage}.</translation>
    </message>
    <message>
        <source>A sign is missing before this: add one, such as + or *.</source>
        <translation>Ada tanda yang kurang sebelum ini: tambahkan misalnya + atau *.</translation>
    </message>
    <message>
        <source>This bracket was never opened: remove it, or add a (.</source>
        <translation>Kurung ini tidak punya pembuka: hapus, atau tambahkan (.</translation>
    </message>
    <message>
        <source>Only one name can stand before =. To compare, write ==.</source>
        <translation>Di depan = hanya boleh ada satu nama. Untuk membandingkan, tulis ==.</translation>
    </message>
    <message>
        <source>Only a function has several arguments: remove this sign.</source>
        <translation>Hanya fungsi yang punya beberapa argumen: hapus tanda ini.</translation>
    </message>
    <message>
        <source>This line is too tangled: give some of it a line of its own.</source>
        <translation>Baris ini terlalu rumit: pindahkan sebagian ke baris tersendiri.</translation>
    </message>
    <message>
        <source>A wave between −1 and 1, which starts at 0.</source>
        <translation>Gelombang antara −1 dan 1, yang mulai dari 0.</translation>
    </message>
    <message>
        <source>The same wave, starting at 1.</source>
        <translation>Gelombang yang sama, mulai dari 1.</translation>
    </message>
    <message>
        <source>b if the test a is true, and otherwise c.</source>
        <translation>b jika syarat a benar; jika tidak, c.</translation>
    </message>
    <message>
        <source>a without its minus sign.</source>
        <translation>a tanpa tanda minusnya.</translation>
    </message>
    <message>
        <source>The smallest of two or more numbers.</source>
        <translation>Yang terkecil dari dua angka atau lebih.</translation>
    </message>
    <message>
        <source>The largest of two or more numbers.</source>
        <translation>Yang terbesar dari dua angka atau lebih.</translation>
    </message>
    <message>
        <source>a, rounded down.</source>
        <translation>a, dibulatkan ke bawah.</translation>
    </message>
    <message>
        <source>a, rounded up.</source>
        <translation>a, dibulatkan ke atas.</translation>
    </message>
    <message>
        <source>The nearest whole number. Halves go up.</source>
        <translation>Bilangan bulat terdekat. Setengah dibulatkan ke atas.</translation>
    </message>
    <message>
        <source>a, but no less than b and no more than c.</source>
        <translation>a, tetapi tidak kurang dari b dan tidak lebih dari c.</translation>
    </message>
    <message>
        <source>From a to b, as t goes from 0 to 1.</source>
        <translation>Dari a ke b, saat t bergerak dari 0 ke 1.</translation>
    </message>
    <message>
        <source>The distance from the origin to that point.</source>
        <translation>Jarak dari titik asal ke titik itu.</translation>
    </message>
    <message>
        <source>The square root of a.</source>
        <translation>Akar kuadrat dari a.</translation>
    </message>
    <message>
        <source>Random hills between 0 and 1, about one unit wide.</source>
        <translation>Bukit-bukit acak antara 0 dan 1, selebar kira-kira satu satuan.</translation>
    </message>
    <message>
        <source>That pixel&apos;s dither threshold, between 0 and 1.</source>
        <translation>Ambang dither piksel itu, antara 0 dan 1.</translation>
    </message>
    <message>
        <source>The angle towards that point. Its y comes first.</source>
        <translation>Sudut ke arah titik itu. Nilai y ditulis lebih dulu.</translation>
    </message>
    <message>
        <source>The sine divided by the cosine.</source>
        <translation>Sinus dibagi kosinus.</translation>
    </message>
    <message>
        <source>The angle whose cosine is a.</source>
        <translation>Sudut yang kosinusnya a.</translation>
    </message>
    <message>
        <source>In tick {tick} the rule needed more than {budget} million operations, so the rest counted as 0. Shorten it, or draw less.</source>
        <translation>Pada tik {tick}, aturan ini butuh lebih dari {budget} juta operasi, jadi sisanya dianggap 0. Persingkat aturannya, atau kurangi yang digambar.</translation>
    </message>
    <message>
        <source>{name} on line {line} was not a number, as after dividing by 0, so it counted as 0. First seen in tick {tick}{values}.</source>
        <translation>{name} di baris {line} bukan bilangan, misalnya karena dibagi 0, jadi dianggap 0. Pertama terjadi pada tik {tick}{values}.</translation>
    </message>
    <message>
        <source>To choose, write if(test; yes; no).</source>
        <translation>Untuk memilih, tulis jika(syarat; ya; tidak).</translation>
    </message>
    <message>
        <source>The sign “{sign}” means nothing in a rule: remove it.</source>
        <translation>Tanda “{sign}” tidak punya arti dalam aturan: hapus saja.</translation>
    </message>
    <message>
        <source>{name} is an input, so it cannot be set: choose another name.</source>
        <translation>{name} adalah masukan, jadi nilainya tidak bisa diubah: pilih nama lain.</translation>
    </message>
    <message>
        <source>{name} is already set above: choose another name.</source>
        <translation>{name} sudah diberi nilai di atas: pilih nama lain.</translation>
    </message>
    <message>
        <source>{name} already has a meaning: choose another name.</source>
        <translation>{name} sudah punya arti: pilih nama lain.</translation>
    </message>
    <message>
        <source>This line has no name: start it with one, as in {name} = …</source>
        <translation>Baris ini belum punya nama: awali dengan nama, misalnya {name} = …</translation>
    </message>
    <message>
        <source>A rule can have {most} characters at most: shorten it.</source>
        <translation>Panjang aturan paling banyak {most} karakter: persingkat.</translation>
    </message>
    <message>
        <source>The rule never sets {name}: add a line {name} = …</source>
        <translation>Aturan ini belum memberi nilai {name}: tambahkan baris {name} = …</translation>
    </message>
    <message>
        <source>Your rule gives {output} = {given}, which is not what the target has.</source>
        <translation>Aturanmu menghasilkan {output} = {given}, berbeda dari sasaran.</translation>
    </message>
    <message>
        <source>With {inputs}, the target has {output} = {wanted}, and your rule gives {given}.</source>
        <translation>Untuk {inputs}, sasaran punya {output} = {wanted}, sedangkan aturanmu menghasilkan {given}.</translation>
    </message>
    <message>
        <source>Your rule: {title}</source>
        <translation>Aturanmu: {title}</translation>
    </message>
    <message>
        <source>You can use</source>
        <translation>Yang bisa kamu pakai</translation>
    </message>
    <message>
        <source>You can use (with example values)</source>
        <translation>Yang bisa kamu pakai (dengan nilai contoh)</translation>
    </message>
    <message>
        <source>You must set</source>
        <translation>Yang harus kamu tentukan</translation>
    </message>
    <message>
        <source>Angles are in degrees here.</source>
        <translation>Di sini sudut diukur dalam derajat.</translation>
    </message>
    <message>
        <source>Angles are in radians. 90° is π/2.</source>
        <translation>Sudut diukur dalam radian. 90° sama dengan π/2.</translation>
    </message>
    <message>
        <source>Project: {title}</source>
        <translation>Proyek: {title}</translation>
    </message>
    <message>
        <source>Hint {number} of {count}</source>
        <translation>Petunjuk {number} dari {count}</translation>
    </message>
    <message>
        <source>Solved: your rule does what the target does.</source>
        <translation>Berhasil: aturanmu bekerja sama seperti sasaran.</translation>
    </message>
    <message>
        <source>Not yet: it matches in {percent}% of the tests.</source>
        <translation>Belum: cocok pada {percent}% pengujian.</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Fungsi</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ulang dari awal</translation>
    </message>
    <message>
        <source>Restore the built-in rule</source>
        <translation>Pulihkan aturan bawaan</translation>
    </message>
    <message>
        <source>Your rule</source>
        <translation>Aturanmu</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>Built-in rule</source>
        <translation>Aturan bawaan</translation>
    </message>
    <message>
        <source>Pixels that differ: {count}</source>
        <translation>Piksel yang berbeda: {count}</translation>
    </message>
    <message>
        <source>This program is yours. Open this file in Notepad, change a number, save it, and reload the page.</source>
        <translation>Program ini milikmu. Buka berkas ini di Notepad, ubah sebuah angka, simpan, lalu muat ulang halamannya.</translation>
    </message>
    <message>
        <source>To multiply, write * or ·.</source>
        <translation>Untuk mengalikan, tulis * atau ·.</translation>
    </message>
    <message>
        <source>To divide, write /.</source>
        <translation>Untuk membagi, tulis /.</translation>
    </message>
    <message>
        <source>For a number without its sign, write abs(…).</source>
        <translation>Untuk nilai mutlak, tulis abs(…).</translation>
    </message>
    <message>
        <source>A rule has only round brackets: write ( and ).</source>
        <translation>Aturan hanya memakai kurung biasa: tulis ( dan ).</translation>
    </message>
    <message>
        <source>Until then, the canvas runs the last text that worked.</source>
        <translation>Sementara itu, kanvas menjalankan teks terakhir yang benar.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>the file has version {version}, but this Pixelaula reads only up to version {known}; install a newer one</source>
        <translation>berkas ini versi {version}, sedangkan Pixelaula ini hanya membaca sampai versi {known}; pasang yang lebih baru</translation>
    </message>
    <message>
        <source>event {number}</source>
        <translation>peristiwa {number}</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Start an empty atlas</source>
        <translation>Siapkan atlas kosong</translation>
    </message>
    <message>
        <source>Place the frame in the atlas</source>
        <translation>Tempatkan frame di atlas</translation>
    </message>
    <message>
        <source>Get the atlas ready to save</source>
        <translation>Siapkan atlas untuk disimpan</translation>
    </message>
    <message>
        <source>Keep to the colour budget</source>
        <translation>Patuhi jatah warna</translation>
    </message>
    <message>
        <source>The {B} most needed colours are kept, and each pixel takes the nearest of them.</source>
        <translation>Hanya {B} warna yang paling dibutuhkan yang disimpan, dan tiap piksel memakai yang paling mirip.</translation>
    </message>
    <message>
        <source>Cut it out of a white background</source>
        <translation>Gunting dari latar putih</translation>
    </message>
    <message>
        <source>Bleed the colours outwards</source>
        <translation>Rembeskan warna ke luar</translation>
    </message>
    <message>
        <source>Each transparent pixel takes the colour of the nearest solid one and keeps alpha 0, so a filter finds no strange colour.</source>
        <translation>Tiap piksel transparan mengambil warna piksel padat terdekat dan tetap beralfa 0, sehingga filter tidak menemukan warna asing.</translation>
    </message>
    <message>
        <source>Save it as a JPEG and read it back</source>
        <translation>Simpan sebagai JPEG, lalu baca lagi</translation>
    </message>
    <message>
        <source>Count the colours</source>
        <translation>Hitung warna</translation>
    </message>
    <message>
        <source>The width of one row of frames</source>
        <translation>Lebar satu baris frame</translation>
    </message>
    <message>
        <source>Where frame i starts in that row</source>
        <translation>Awal frame i di baris itu</translation>
    </message>
    <message>
        <source>Which frame shows now</source>
        <translation>Frame yang tampil sekarang</translation>
    </message>
    <message>
        <source>The position one tick later</source>
        <translation>Posisi satu tik kemudian</translation>
    </message>
    <message>
        <source>The law of cosines bends a limb</source>
        <translation>Aturan kosinus menekuk sendi</translation>
    </message>
    <message>
        <source>Is the cell solid?</source>
        <translation>Apakah sel ini padat?</translation>
    </message>
    <message>
        <source>Are all pixels the same size?</source>
        <translation>Apakah semua piksel sama besar?</translation>
    </message>
    <message>
        <source>The width with extrusion</source>
        <translation>Lebar dengan ekstrusi</translation>
    </message>
    <message>
        <source>Red, halfway from outline to transparent</source>
        <translation>Merah, di antara garis tepi dan transparan</translation>
    </message>
    <message>
        <source>Do the colours fit the budget?</source>
        <translation>Apakah warnanya sesuai jatah?</translation>
    </message>
    <message>
        <source>PNG or JPEG</source>
        <translation>PNG atau JPEG</translation>
    </message>
    <message>
        <source>Pose the stick figure</source>
        <translation>Atur pose tokoh lidi</translation>
    </message>
    <message>
        <source>Find a knee by the law of cosines</source>
        <translation>Cari lutut dengan aturan kosinus</translation>
    </message>
    <message>
        <source>Find an elbow the same way</source>
        <translation>Cari siku dengan cara yang sama</translation>
    </message>
    <message>
        <source>Draw one part, with soft edges</source>
        <translation>Gambar satu bagian, bertepi halus</translation>
    </message>
    <message>
        <source>Covered enough: solid</source>
        <translation>Cakupan cukup: padat</translation>
    </message>
    <message>
        <source>Covered too little: empty</source>
        <translation>Cakupan kurang: kosong</translation>
    </message>
    <message>
        <source>Add highlight and shade</source>
        <translation>Tambahkan sorotan dan bayangan</translation>
    </message>
    <message>
        <source>The light is the same in every frame. Each solid cell looks at the cell above it and the cell below it.</source>
        <translation>Cahayanya sama di setiap frame. Tiap sel padat memeriksa sel di atasnya dan sel di bawahnya.</translation>
    </message>
    <message>
        <source>Nothing above: highlight</source>
        <translation>Di atasnya kosong: sorotan</translation>
    </message>
    <message>
        <source>Nothing below: shade</source>
        <translation>Di bawahnya kosong: bayangan</translation>
    </message>
    <message>
        <source>Solid above and below: no change</source>
        <translation>Atas dan bawah padat: tetap</translation>
    </message>
    <message>
        <source>Add the outline</source>
        <translation>Tambahkan garis tepi</translation>
    </message>
    <message>
        <source>Each empty cell looks at its four neighbours: left, right, above and below. Corners do not count.</source>
        <translation>Tiap sel kosong memeriksa empat tetangganya: kiri, kanan, atas, dan bawah. Tetangga diagonal tidak dihitung.</translation>
    </message>
    <message>
        <source>Beside a solid cell: outline</source>
        <translation>Di sebelah sel padat: garis tepi</translation>
    </message>
    <message>
        <source>No solid neighbour: transparent</source>
        <translation>Tanpa tetangga padat: transparan</translation>
    </message>
    <message>
        <source>A figure walks above its atlas of {w}×{h} pixels. It shows frame {i}, of 0 to {last}.</source>
        <translation>Seorang tokoh berjalan di atas atlasnya yang berukuran {w}×{h} piksel. Yang tampil frame {i}, dari 0 sampai {last}.</translation>
    </message>
    <message>
        <source>The palette</source>
        <translation>Palet</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>Loupe</source>
        <translation>Lup</translation>
    </message>
    <message>
        <source>The scenery</source>
        <translation>Pemandangan</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>Sprite sheet</translation>
    </message>
    <message>
        <source>Click or ← → to turn. Space jumps. Click a frame, or press ↓, to hold it.</source>
        <translation>Klik atau ← → untuk berbalik. Spasi: lompat. Klik frame atau tekan ↓ untuk menahannya.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Kisi</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Frame table</source>
        <translation>Tabel frame</translation>
    </message>
    <message>
        <source>CSS rule</source>
        <translation>Aturan CSS</translation>
    </message>
    <message>
        <source>JPEG: {jpeg} bytes. PNG: {png} bytes.</source>
        <translation>JPEG: {jpeg} bita. PNG: {png} bita.</translation>
    </message>
    <message>
        <source>Shown at 1/{n} of its size</source>
        <translation>Ditampilkan 1/{n} ukuran aslinya</translation>
    </message>
    <message>
        <source>Tag: {name} (↓ for the next)</source>
        <translation>Tag: {name} (↓ untuk berikutnya)</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>semua frame</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Jumlah frame</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Ukuran frame</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>Ekstrusi</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Laju frame</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Ayunan kaki</translation>
    </message>
    <message>
        <source>Foot lift</source>
        <translation>Tinggi langkah</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Ambang</translation>
    </message>
    <message>
        <source>Pivot shift x</source>
        <translation>Geser pivot x</translation>
    </message>
    <message>
        <source>Pivot shift y</source>
        <translation>Geser pivot y</translation>
    </message>
    <message>
        <source>Wandering pivot</source>
        <translation>Pivot goyah</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Soft edges</source>
        <translation>Tepi lembut</translation>
    </message>
    <message>
        <source>Colour budget</source>
        <translation>Jatah warna</translation>
    </message>
    <message>
        <source>JPEG quality</source>
        <translation>Kualitas JPEG</translation>
    </message>
    <message>
        <source>Highlight and shade</source>
        <translation>Sorotan dan bayangan</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Garis tepi</translation>
    </message>
    <message>
        <source>Do not round the position</source>
        <translation>Jangan bulatkan posisi</translation>
    </message>
    <message>
        <source>Linear filter</source>
        <translation>Filter linear</translation>
    </message>
    <message>
        <source>Fill frames to the edge</source>
        <translation>Isi frame sampai tepi</translation>
    </message>
    <message>
        <source>White matte</source>
        <translation>Matte putih</translation>
    </message>
    <message>
        <source>Alpha bleed</source>
        <translation>Alpha bleed</translation>
    </message>
    <message>
        <source>Premultiplied alpha</source>
        <translation>Alfa premultiplied</translation>
    </message>
    <message>
        <source>Keep to the budget</source>
        <translation>Patuhi jatah</translation>
    </message>
    <message>
        <source>Save as JPEG</source>
        <translation>Simpan sebagai JPEG</translation>
    </message>
    <message>
        <source>With steps()</source>
        <translation>Dengan steps()</translation>
    </message>
    <message>
        <source>Padding forgotten</source>
        <translation>Lupa padding</translation>
    </message>
    <message>
        <source>Without steps()</source>
        <translation>Tanpa steps()</translation>
    </message>
    <message>
        <source>Move on, and choose the frame</source>
        <translation>Maju, lalu pilih frame</translation>
    </message>
    <message>
        <source>Or follow each frame&apos;s own duration</source>
        <translation>Atau ikuti durasi tiap frame</translation>
    </message>
    <message>
        <source>Or keep the frame that was picked</source>
        <translation>Atau tahan frame yang dipilih</translation>
    </message>
    <message>
        <source>Frame {i} was picked in the atlas, so the clock is ignored until the walk goes on.</source>
        <translation>Frame {i} dipilih di atlas, jadi waktu diabaikan sampai tokoh berjalan lagi.</translation>
    </message>
    <message>
        <source>Subtract the pivot, and copy the frame</source>
        <translation>Kurangi dengan pivot, lalu salin frame</translation>
    </message>
    <message>
        <source>Opaque: copy the colour</source>
        <translation>Pekat: salin warnanya</translation>
    </message>
    <message>
        <source>Partly transparent: mix</source>
        <translation>Transparan sebagian: campur</translation>
    </message>
    <message>
        <source>Transparent: leave the background</source>
        <translation>Transparan: biarkan latarnya</translation>
    </message>
    <message>
        <source>An atlas has one row of {F} frames, each {FR}×{FR} pixels. A padding of {P} px runs round the edge, and once between each pair of frames. How large is the atlas?</source>
        <translation>Sebuah atlas berisi satu baris {F} frame, masing-masing {FR}×{FR} piksel. Padding {P} px mengelilingi tepinya, dan ada satu kali di antara tiap dua frame. Berapa ukuran atlas itu?</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Lebar</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Tinggi</translation>
    </message>
    <message>
        <source>You counted the padding between frames twice. Neighbours share one strip.</source>
        <translation>Padding di antara frame kamu hitung dua kali. Dua frame yang bertetangga berbagi satu jalur.</translation>
    </message>
    <message>
        <source>There is padding both above and below the row.</source>
        <translation>Padding ada di atas dan juga di bawah baris.</translation>
    </message>
    <message>
        <source>Sketch the row. Add up the frames, then count the strips of padding.</source>
        <translation>Buat sketsa barisnya. Jumlahkan lebar frame, lalu hitung jalur padding.</translation>
    </message>
    <message>
        <source>Each earlier frame takes up its padding too: FR + P, not just FR.</source>
        <translation>Tiap frame sebelumnya juga memakan tempat untuk padding: FR + P, bukan FR saja.</translation>
    </message>
    <message>
        <source>You left out the padding before the first frame.</source>
        <translation>Padding sebelum frame pertama terlewat.</translation>
    </message>
    <message>
        <source>Frames are counted from 0, so frame {i} has {i} frames before it.</source>
        <translation>Frame dihitung mulai dari 0, jadi sebelum frame {i} ada {i} frame.</translation>
    </message>
    <message>
        <source>Work out x first. Remember that y counts downwards from the top edge.</source>
        <translation>Hitung x lebih dulu. Ingat, y dihitung ke bawah dari tepi atas.</translation>
    </message>
    <message>
        <source>CSS plays {F} frames, each {FR} px wide with {P} px of padding, using steps({F}). The background starts at x = −{P} and makes {F} jumps to the left, each of one frame and one padding. At what x must it end?</source>
        <translation>CSS memutar {F} frame selebar {FR} px dengan padding {P} px, memakai steps({F}). Latar mulai di x = −{P} lalu melompat {F} kali ke kiri, tiap kali sejauh satu frame dan satu padding. Di x berapa animasi harus berakhir?</translation>
    </message>
    <message>
        <source>The picture slides to the left, so x is negative.</source>
        <translation>Gambarnya bergeser ke kiri, jadi x bernilai negatif.</translation>
    </message>
    <message>
        <source>That is the last frame. steps() never shows its end, so the end lies one jump further.</source>
        <translation>Itu frame terakhir. steps() tidak pernah menampilkan titik akhirnya, jadi titik akhir ada satu lompatan lagi.</translation>
    </message>
    <message>
        <source>Find the length of one jump, multiply, and subtract that from the start.</source>
        <translation>Cari panjang satu lompatan, kalikan, lalu kurangkan hasilnya dari titik awal.</translation>
    </message>
    <message>
        <source>The size of an atlas</source>
        <translation>Ukuran atlas</translation>
    </message>
    <message>
        <source>Find the frame</source>
        <translation>Temukan frame</translation>
    </message>
    <message>
        <source>Subtract the pivot</source>
        <translation>Kurangi dengan pivot</translation>
    </message>
    <message>
        <source>Paint the outline</source>
        <translation>Warnai garis tepi</translation>
    </message>
    <message>
        <source>Finish the CSS rule</source>
        <translation>Lengkapi aturan CSS</translation>
    </message>
    <message>
        <source>Get rid of the halo</source>
        <translation>Hilangkan halo</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Halus</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Sel</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Jadi</translation>
    </message>
    <message>
        <source>The grey cells are a solid part of a sprite. Inside the box, paint its outline: every empty cell that has a solid cell to its left, to its right, above it or below it.</source>
        <translation>Sel abu-abu adalah bagian padat sebuah sprite. Di dalam kotak, warnai garis tepinya: setiap sel kosong yang di kiri, kanan, atas, atau bawahnya ada sel padat.</translation>
    </message>
    <message>
        <source>A cell that touches the figure only at a corner is not outline.</source>
        <translation>Sel yang menyentuh tokoh hanya di sudutnya bukan garis tepi.</translation>
    </message>
    <message>
        <source>You painted the figure&apos;s own edge. The outline goes on the empty cells round it.</source>
        <translation>Yang kamu warnai adalah pinggiran tokoh itu sendiri. Garis tepi ada di sel kosong di sekelilingnya.</translation>
    </message>
    <message>
        <source>Take the empty cells one by one. Grey cells just outside the box count as neighbours too.</source>
        <translation>Periksa sel kosong satu per satu. Sel abu-abu tepat di luar kotak juga termasuk tetangga.</translation>
    </message>
    <message>
        <source>The {n} empty cells that share a side with a grey one.</source>
        <translation>Ada {n} sel kosong yang berbagi sisi dengan sel abu-abu.</translation>
    </message>
    <message>
        <source>Keep the linear filter and the white matte on: the game needs one, and the file came with the other.</source>
        <translation>Biarkan filter linear dan matte putih menyala: gimnya butuh filter itu, dan matte-nya bawaan dari berkas.</translation>
    </message>
    <message>
        <source>The filter still mixes in the white of transparent pixels. Change that colour, or give it no weight.</source>
        <translation>Filter masih mencampurkan putih dari piksel transparan. Ganti warna itu, atau buat bobotnya nol.</translation>
    </message>
    <message>
        <source>Frame {i}</source>
        <translation>Frame {i}</translation>
    </message>
    <message>
        <source>A walk has F = {F} frames and plays at f = {f} frames a second. Which frame shows at t = {t} s? Round t·f down, divide by F, and keep the remainder.</source>
        <translation>Animasi jalan punya F = {F} frame dan diputar f = {f} frame per detik. Frame mana yang tampil pada t = {t} detik? Bulatkan t·f ke bawah, bagi dengan F, lalu ambil sisanya.</translation>
    </message>
    <message>
        <source>That is one too far. Round down, not to the nearest, and count frames from 0.</source>
        <translation>Kelebihan satu. Bulatkan ke bawah, bukan ke yang terdekat, dan hitung frame mulai dari 0.</translation>
    </message>
    <message>
        <source>That is the number of whole loops. The frame is what remains after them.</source>
        <translation>Itu banyaknya putaran penuh. Nomor frame adalah sisanya.</translation>
    </message>
    <message>
        <source>First find how many whole frames have gone by. Then take away whole loops.</source>
        <translation>Cari dulu berapa frame utuh yang sudah lewat. Lalu buang putaran penuhnya.</translation>
    </message>
    <message>
        <source>You cut the decimals off. Round to the nearest whole number.</source>
        <translation>Desimalnya kamu potong. Bulatkan ke bilangan bulat terdekat.</translation>
    </message>
    <message>
        <source>You added the pivot. The corner lies to the left of the feet and above them, so subtract.</source>
        <translation>Pivotnya kamu tambahkan. Sudut frame ada di kiri atas kaki, jadi kurangkan.</translation>
    </message>
    <message>
        <source>On a screen y points down, so going up makes y smaller.</source>
        <translation>Di layar, y mengarah ke bawah, jadi naik berarti y mengecil.</translation>
    </message>
    <message>
        <source>Round the position first. Then subtract x from x, and y from y.</source>
        <translation>Bulatkan posisinya dulu. Lalu kurangi x dengan x, dan y dengan y.</translation>
    </message>
    <message>
        <source>This sprite has a pale halo. Get rid of it, but keep the linear filter and the white matte switched on.</source>
        <translation>Sprite ini punya halo pucat. Hilangkan halonya, tetapi biarkan filter linear dan matte putih tetap menyala.</translation>
    </message>
    <message>
        <source>Switch on alpha bleed or premultiplied alpha.</source>
        <translation>Nyalakan alpha bleed atau alfa premultiplied.</translation>
    </message>
    <message>
        <source>One strip of padding is missing. There is always one more strip than there are frames.</source>
        <translation>Satu jalur padding terlewat. Jalur selalu lebih banyak satu daripada frame.</translation>
    </message>
    <message>
        <source>{W=} wide; {H=} high.</source>
        <translation>Lebar {W=}; tinggi {H=}.</translation>
    </message>
    <message>
        <source>This is part of an atlas with frames of FR = {FR} pixels and padding P = {P}. Frame i starts at x = {=x}, y = P. Mark the top-left corner of frame {i}.</source>
        <translation>Ini bagian dari atlas dengan ukuran frame FR = {FR} piksel dan padding P = {P}. Frame i dimulai di x = {=x}, y = P. Tandai sudut kiri atas frame {i}.</translation>
    </message>
    <message>
        <source>x = {x=}; y = {P}.</source>
        <translation>x = {x=}; y = {P}.</translation>
    </message>
    <message>
        <source>x = {x_e=}.</source>
        <translation>x = {x_e=}.</translation>
    </message>
    <message>
        <source>i = {i=}.</source>
        <translation>i = {i=}.</translation>
    </message>
    <message>
        <source>A walker&apos;s feet are at {feet}. In its frame, the pivot p is at {pivot}. Where on the screen does the frame&apos;s top-left corner go? Use dx = {=dx} and dy = {=dy}.</source>
        <translation>Kaki seorang tokoh ada di {feet}. Di dalam frame, pivot p ada di {pivot}. Di mana sudut kiri atas frame diletakkan pada layar? Pakai dx = {=dx} dan dy = {=dy}.</translation>
    </message>
    <message>
        <source>dx = {dx=}; dy = {dy=}.</source>
        <translation>dx = {dx=}; dy = {dy=}.</translation>
    </message>
    <message>
        <source>The atlas is baked once for these settings. It starts as {atlas} transparent pixels, with room for every frame ({F} in all).</source>
        <translation>Atlas dibuat sekali saja untuk pengaturan ini. Awalnya {atlas} piksel transparan, dengan tempat untuk setiap frame (semuanya {F}).</translation>
    </message>
    <message>
        <source>Frame {i} is copied, unscaled, to the {place} rectangle at {corner}. The padding keeps it apart from its neighbours.</source>
        <translation>Frame {i} disalin tanpa diskalakan ke persegi panjang {place} di {corner}. Padding memisahkannya dari tetangganya.</translation>
    </message>
    <message>
        <source>The frames are in place. What is done to these {atlas} pixels now decides how clean they look in a game.</source>
        <translation>Frame sudah di tempatnya. Perlakuan pada {atlas} piksel ini menentukan seberapa bersih tampilannya di dalam gim.</translation>
    </message>
    <message>
        <source>Transparent pixels now hold white, with alpha 0. That white is unseen until a filter mixes it in.</source>
        <translation>Piksel transparan kini berisi warna putih, dengan alfa 0. Putih itu tidak terlihat sampai filter mencampurkannya.</translation>
    </message>
    <message>
        <source>At quality {quality} the JPEG takes {jpegBytes} bytes. The transparency is gone, and each 8×8 block is only roughly right.</source>
        <translation>Pada kualitas {quality}, JPEG berukuran {jpegBytes} bita. Transparansinya hilang, dan tiap blok 8×8 hanya mirip dengan aslinya.</translation>
    </message>
    <message>
        <source>The number of different colours is {N}, against a budget of {B}.</source>
        <translation>Banyaknya warna yang berbeda adalah {N}, sedangkan jatahnya {B}.</translation>
    </message>
    <message>
        <source>Frames as tiles</source>
        <translation>Frame sebagai ubin</translation>
    </message>
    <message>
        <source>Where the CSS animation ends</source>
        <translation>Titik akhir animasi CSS</translation>
    </message>
    <message>
        <source>c, a: red and alpha of the solid pixel (1) and of the one above it (0)</source>
        <translation>c, a: merah dan alfa piksel padat (1) dan piksel di atasnya (0)</translation>
    </message>
    <message>
        <source>N: the number of colours in the atlas</source>
        <translation>N: banyaknya warna di atlas</translation>
    </message>
    <message>
        <source>Where the frame&apos;s corner goes</source>
        <translation>Letak sudut frame</translation>
    </message>
    <message>
        <source>p: the pivot, after its shift, its wandering and the scale</source>
        <translation>p: pivot setelah digeser, digoyahkan, dan diskalakan</translation>
    </message>
    <message>
        <source>k: 1 to the right, −1 to the left, 0 at rest</source>
        <translation>k: 1 ke kanan, −1 ke kiri, 0 saat diam</translation>
    </message>
    <message>
        <source>Where the feet are in a jump</source>
        <translation>Letak kaki saat melompat</translation>
    </message>
    <message>
        <source>Y₀: the ground. u: the share of the jump that is still to come</source>
        <translation>Y₀: tanah. u: bagian lompatan yang masih tersisa</translation>
    </message>
    <message>
        <source>How far round the cycle a frame is</source>
        <translation>Sudut frame dalam siklus jalan</translation>
    </message>
    <message>
        <source>How high the hip is</source>
        <translation>Tinggi pinggul</translation>
    </message>
    <message>
        <source>φ: the frame&apos;s angle in the walk cycle</source>
        <translation>φ: sudut frame ini dalam siklus jalan</translation>
    </message>
    <message>
        <source>The path of a foot</source>
        <translation>Lintasan kaki</translation>
    </message>
    <message>
        <source>θ: this leg&apos;s angle in the walk cycle</source>
        <translation>θ: sudut kaki ini dalam siklus jalan</translation>
    </message>
    <message>
        <source>a, b: the two bones. d: from one end of the limb to the other</source>
        <translation>a, b: kedua tulang. d: jarak dari pangkal ke ujungnya</translation>
    </message>
    <message>
        <source>c: the share of the cell that the figure covers</source>
        <translation>c: bagian sel yang tertutup tokoh</translation>
    </message>
    <message>
        <source>Does the cell touch the figure?</source>
        <translation>Apakah sel ini menyentuh tokoh?</translation>
    </message>
    <message>
        <source>n: how many of its four neighbours are solid</source>
        <translation>n: berapa dari empat tetangganya yang padat</translation>
    </message>
    <message>
        <source>Finishing touches</source>
        <translation>Sentuhan akhir</translation>
    </message>
    <message>
        <source>Frame {i} of {F} shows the walk at the angle φ = {φ=} radians. That angle lifts the hip to h = {h}, and places the feet and the hands.</source>
        <translation>Frame {i} dari {F} menampilkan gerak jalan pada sudut φ = {φ=} radian. Sudut itu mengangkat pinggul ke h = {h}, serta menentukan letak kaki dan tangan.</translation>
    </message>
    <message>
        <source>The ankle is {d} from the hip, and each bone is {a} long. By the law of cosines, the thigh turns {α} radians forwards.</source>
        <translation>Jarak mata kaki ke pinggul {d}, dan panjang tiap tulang {a}. Menurut aturan kosinus, paha berputar {α} radian ke depan.</translation>
    </message>
    <message>
        <source>The hand is {d} from the shoulder, and each bone is {a} long. By the law of cosines, the upper arm turns {α} radians backwards.</source>
        <translation>Jarak tangan ke bahu {d}, dan panjang tiap tulang {a}. Menurut aturan kosinus, lengan atas berputar {α} radian ke belakang.</translation>
    </message>
    <message>
        <source>Draw it smoothly, and larger</source>
        <translation>Gambar dengan halus dan lebih besar</translation>
    </message>
    <message>
        <source>The frame is {frame}, but the figure is first drawn on {smooth} pixels. Its {count} parts go from the back to the front.</source>
        <translation>Frame berukuran {frame}, tetapi tokoh digambar dulu pada {smooth} piksel. Ada {count} bagian, urut dari belakang ke depan.</translation>
    </message>
    <message>
        <source>Part {k} is a round-ended line of radius {radius:1}, from {from:0} to {to:0}. It hides what was drawn behind it.</source>
        <translation>Bagian {k} adalah garis berujung bulat dengan jari-jari {radius:1}, dari {from:0} ke {to:0}. Ia menutupi gambar di belakangnya.</translation>
    </message>
    <message>
        <source>Turn each block of samples into one cell</source>
        <translation>Ubah tiap blok sampel menjadi satu sel</translation>
    </message>
    <message>
        <source>Each of the {FR}×{FR} cells looks at its {perCell} samples. It becomes solid if their mean coverage is at least {T}.</source>
        <translation>Tiap sel dari {FR}×{FR} sel memeriksa {perCell} sampelnya. Sel menjadi padat jika rata-rata cakupannya paling sedikit {T}.</translation>
    </message>
    <message>
        <source>Cell {cell} has coverage {c}, at least {T}: it is solid, with alpha 255 and the colour of most of its samples.</source>
        <translation>Cakupan sel {cell} adalah {c}, tidak kurang dari {T}: sel ini padat, dengan alfa 255 dan warna terbanyak di antara sampelnya.</translation>
    </message>
    <message>
        <source>Cell {cell} has coverage {c}, less than {T}: it stays empty, with alpha 0. There is nothing in between.</source>
        <translation>Cakupan sel {cell} adalah {c}, kurang dari {T}: sel ini tetap kosong, dengan alfa 0. Tidak ada nilai tengah.</translation>
    </message>
    <message>
        <source>There is nothing above cell {cell}, so the light reaches it: it takes its material&apos;s lightest colour.</source>
        <translation>Di atas sel {cell} tidak ada apa-apa, jadi cahaya mengenainya: sel ini memakai warna paling terang dari bahannya.</translation>
    </message>
    <message>
        <source>There is nothing below cell {cell}, so it is an underside: it takes its material&apos;s darkest colour.</source>
        <translation>Di bawah sel {cell} tidak ada apa-apa, jadi ini sisi bawah: sel ini memakai warna paling gelap dari bahannya.</translation>
    </message>
    <message>
        <source>Cell {cell} has solid cells above and below it, so it keeps its material&apos;s own colour.</source>
        <translation>Di atas dan di bawah sel {cell} ada sel padat, jadi sel ini tetap memakai warna dasar bahannya.</translation>
    </message>
    <message>
        <source>Cell {cell} is empty and touches the figure on {n} of its 4 sides: it becomes outline, dark purple rather than black.</source>
        <translation>Sel {cell} kosong dan menyentuh tokoh pada {n} dari 4 sisinya: sel ini menjadi garis tepi, ungu tua dan bukan hitam.</translation>
    </message>
    <message>
        <source>None of the 4 neighbours of cell {cell} is solid, so it stays transparent.</source>
        <translation>Dari 4 tetangga sel {cell} tidak ada yang padat, jadi sel ini tetap transparan.</translation>
    </message>
    <message>
        <source>It is outline: an empty cell beside a solid one.</source>
        <translation>Itu garis tepi: sel kosong di sebelah sel padat.</translation>
    </message>
    <message>
        <source>It is a solid cell, in its material&apos;s own colour.</source>
        <translation>Itu sel padat, dengan warna dasar bahannya.</translation>
    </message>
    <message>
        <source>It is a highlight: a solid cell with nothing above it.</source>
        <translation>Itu sorotan: sel padat yang di atasnya kosong.</translation>
    </message>
    <message>
        <source>It is shade: a solid cell with nothing below it.</source>
        <translation>Itu bayangan: sel padat yang di bawahnya kosong.</translation>
    </message>
    <message>
        <source>It is transparent, so the chequers show.</source>
        <translation>Piksel ini transparan, jadi pola kotak-kotak terlihat.</translation>
    </message>
    <message>
        <source>On every other chequer, even a transparent pixel shows the colour that it hides.</source>
        <translation>Pada kotak yang berselang-seling, piksel transparan pun menampakkan warna yang disembunyikannya.</translation>
    </message>
    <message>
        <source>Its colour is laid over the chequers.</source>
        <translation>Warnanya ditimpakan pada pola kotak-kotak.</translation>
    </message>
    <message>
        <source>This is pixel {inAtlas} of the atlas, and {cell} of frame {i}.</source>
        <translation>Ini piksel {inAtlas} pada atlas, atau {cell} pada frame {i}.</translation>
    </message>
    <message>
        <source>This is pixel {inAtlas} of the atlas, outside the frames: padding, or an edge that extrusion repeats.</source>
        <translation>Ini piksel {inAtlas} pada atlas, di luar frame: padding, atau tepi yang diulang oleh ekstrusi.</translation>
    </message>
    <message>
        <source>This is pixel {inAtlas} of the atlas, in the padding.</source>
        <translation>Ini piksel {inAtlas} pada atlas, di bagian padding.</translation>
    </message>
    <message>
        <source>The loupe covers it with pixel {source} of the canvas, {zoom} times larger.</source>
        <translation>Lup menutupinya dengan piksel {source} dari kanvas, {zoom} kali lebih besar.</translation>
    </message>
    <message>
        <source>The rim of the loupe covers it.</source>
        <translation>Bingkai lup menutupinya.</translation>
    </message>
    <message>
        <source>For frame {i}, pixel {pixel} mixes the four pixels round {from} of the atlas, and gets {colour}.</source>
        <translation>Untuk frame {i}, piksel {pixel} mencampur empat piksel di sekitar {from} pada atlas, dan mendapat {colour}.</translation>
    </message>
    <message>
        <source>For frame {i}, pixel {pixel} reads pixel {cell} of the atlas, which is {colour}.</source>
        <translation>Untuk frame {i}, piksel {pixel} membaca piksel {cell} pada atlas, yang berwarna {colour}.</translation>
    </message>
    <message>
        <source>The walker moves on to {X′=}, and its feet are at Y = {Y}. The position keeps its decimals, so that slow movement is not lost.</source>
        <translation>Tokoh maju ke {X′=}, dan kakinya ada di Y = {Y}. Desimal posisinya disimpan agar gerak yang lambat tidak hilang.</translation>
    </message>
    <message>
        <source>Multiply the time by the frame rate, round down, and keep the remainder: {i=}. So frame {i} shows.</source>
        <translation>Kalikan waktu dengan laju frame, bulatkan ke bawah, lalu ambil sisa baginya: {i=}. Jadi yang tampil frame {i}.</translation>
    </message>
    <message>
        <source>The animation is {ms:0} ms into its loop of {loop} ms. Adding up the durations, that moment belongs to frame {i}.</source>
        <translation>Animasi sudah berjalan {ms:0} ms dari satu putaran {loop} ms. Jika durasinya dijumlahkan, saat ini jatuh pada frame {i}.</translation>
    </message>
    <message>
        <source>Draw the scenery, and the atlas below it</source>
        <translation>Gambar pemandangan, dan atlas di bawahnya</translation>
    </message>
    <message>
        <source>Each picture starts afresh: every pixel is filled with {deskColour}.</source>
        <translation>Tiap gambar dimulai dari awal: semua piksel diisi dengan {deskColour}.</translation>
    </message>
    <message>
        <source>The scenery is drawn on the {view} pixels of the view. It comes before the walker, so it lies behind.</source>
        <translation>Pemandangan digambar pada {view} piksel di bagian atas. Ia digambar sebelum tokoh, jadi letaknya di belakang.</translation>
    </message>
    <message>
        <source>Each frame of the atlas</source>
        <translation>Tiap frame pada atlas</translation>
    </message>
    <message>
        <source>Frame {i} is shown as it lies in the atlas. Chequers show through where it is transparent.</source>
        <translation>Frame {i} ditampilkan seperti letaknya di atlas. Pola kotak-kotak terlihat di bagian yang transparan.</translation>
    </message>
    <message>
        <source>The padding round them</source>
        <translation>Padding di sekelilingnya</translation>
    </message>
    <message>
        <source>The rest of the atlas is shown too: all that lies between and round the frames.</source>
        <translation>Sisa atlas juga ditampilkan: semua yang ada di antara dan di sekeliling frame.</translation>
    </message>
    <message>
        <source>The frames&apos; numbers</source>
        <translation>Nomor frame</translation>
    </message>
    <message>
        <source>Each frame has its number below it. A yellow bar marks the one in use, frame {i}.</source>
        <translation>Di bawah tiap frame ada nomornya. Batang kuning menandai yang sedang dipakai, yaitu frame {i}.</translation>
    </message>
    <message>
        <source>The palette has a slot for each of the {B} colours of the budget. Beside it stands the number that the atlas has: {N}.</source>
        <translation>Palet menyediakan tempat untuk jatah {B} warna. Di sebelahnya tertulis banyaknya warna di atlas: {N}.</translation>
    </message>
    <message>
        <source>The pivot must land on the position, so the frame&apos;s top-left corner goes to dx = {dx=} and dy = {dy=}.</source>
        <translation>Pivot harus jatuh tepat di posisi tokoh, jadi sudut kiri atas frame diletakkan di dx = {dx=} dan dy = {dy=}.</translation>
    </message>
    <message>
        <source>Last, the loupe</source>
        <translation>Terakhir, lup</translation>
    </message>
    <message>
        <source>The loupe shows these {detail} pixels {zoom} times larger.</source>
        <translation>Lup menampilkan {detail} piksel ini {zoom} kali lebih besar.</translation>
    </message>
    <message>
        <source>{reading=} Being opaque, it replaces the background.</source>
        <translation>{reading=} Karena pekat, warna itu menggantikan latar.</translation>
    </message>
    <message>
        <source>{reading=} Being partly transparent, it is mixed with the background {before}, which gives {after}. This is where a halo can appear.</source>
        <translation>{reading=} Karena transparan sebagian, warna itu dicampur dengan latar {before}, dan hasilnya {after}. Di sinilah halo bisa muncul.</translation>
    </message>
    <message>
        <source>{reading=} Its alpha is 0, so the background stays.</source>
        <translation>{reading=} Alfanya 0, jadi latarnya tetap.</translation>
    </message>
    <message>
        <source>After the last: where CSS would stop</source>
        <translation>Sesudah yang terakhir: titik akhir CSS</translation>
    </message>
    <message>
        <source>CSS can play this row by sliding it to the left, a frame at a time. With the chosen rule, it ends at {x_e=}.</source>
        <translation>CSS dapat memutar baris ini dengan menggesernya ke kiri, frame demi frame. Dengan aturan yang dipilih, geserannya berakhir di {x_e=}.</translation>
    </message>
    <message>
        <source>Sneak past</source>
        <translation>Mengendap-endap</translation>
    </message>
    <message>
        <source>Lower the hip until the walker crouches just as the target does. The height is a whole number.</source>
        <translation>Turunkan pinggul sampai tokoh merunduk persis seperti sasaran. Tingginya bilangan bulat.</translation>
    </message>
    <message>
        <source>h is the height of the hip. Change the number, or drag its slider.</source>
        <translation>h adalah tinggi pinggul. Ubah angkanya, atau tarik penggesernya.</translation>
    </message>
    <message>
        <source>In the plot, the dashed line shows the target&apos;s height.</source>
        <translation>Pada grafik, garis putus-putus menunjukkan tinggi sasaran.</translation>
    </message>
    <message>
        <source>Mend the turn</source>
        <translation>Perbaiki arahnya</translation>
    </message>
    <message>
        <source>The walker turns to the left, but keeps sliding to the right. Make it go the way that it faces, at the same speed.</source>
        <translation>Tokoh berbalik ke kiri, tetapi terus meluncur ke kanan. Buat ia berjalan ke arah hadapnya, dengan kecepatan yang sama.</translation>
    </message>
    <message>
        <source>One of the inputs knows which way the walker faces.</source>
        <translation>Salah satu masukan tahu ke mana tokoh menghadap.</translation>
    </message>
    <message>
        <source>k is 1 or −1. Multiplying by −1 turns a step round.</source>
        <translation>k bernilai 1 atau −1. Mengalikan dengan −1 membalik arah langkah.</translation>
    </message>
    <message>
        <source>Multiply only the step, v / 60, by k. Leave X as it is.</source>
        <translation>Kalikan langkahnya saja, v / 60, dengan k. Biarkan X apa adanya.</translation>
    </message>
    <message>
        <source>Mend the jump</source>
        <translation>Perbaiki lompatan</translation>
    </message>
    <message>
        <source>The walker pops up, and then sinks. It should follow a parabola: on the ground when u is 1 or 0, and 25 pixels up halfway.</source>
        <translation>Tokoh tiba-tiba ada di atas, lalu turun. Seharusnya ia mengikuti parabola: di tanah saat u bernilai 1 atau 0, dan setinggi 25 piksel di tengah lompatan.</translation>
    </message>
    <message>
        <source>The height must be 0 at both ends. u is 0 at one end. What is 0 at the other?</source>
        <translation>Tingginya harus 0 di kedua ujung. u bernilai 0 di satu ujung. Apa yang bernilai 0 di ujung lainnya?</translation>
    </message>
    <message>
        <source>Halfway it is only 1/4, so multiply it by four times the height.</source>
        <translation>Di tengah nilainya hanya 1/4, jadi kalikan dengan empat kali tingginya.</translation>
    </message>
    <message>
        <source>An invisible bicycle</source>
        <translation>Sepeda tak terlihat</translation>
    </message>
    <message>
        <source>Make each foot pedal round a circle of radius H, which touches the ground straight below the hip. It is farthest forward at θ = 0, and goes down from there.</source>
        <translation>Buat tiap kaki mengayuh pada lingkaran berjari-jari H, yang menyentuh tanah tepat di bawah pinggul. Kaki berada paling depan saat θ = 0, lalu bergerak turun.</translation>
    </message>
    <message>
        <source>A point on a circle of radius H is H·cos(θ) across and H·sin(θ) down from its centre.</source>
        <translation>Titik pada lingkaran berjari-jari H terletak H·cos(θ) ke samping dan H·sin(θ) ke bawah dari pusatnya.</translation>
    </message>
    <message>
        <source>min flattens half of the path, and a circle has no flat part.</source>
        <translation>min meratakan separuh lintasan, padahal lingkaran tidak punya bagian yang rata.</translation>
    </message>
    <message>
        <source>The centre is H above the ground, and up is negative: subtract H from y_f.</source>
        <translation>Pusatnya ada H di atas tanah, dan ke atas berarti negatif: kurangi y_f dengan H.</translation>
    </message>
    <message>
        <source>Walk, then rest</source>
        <translation>Jalan, lalu istirahat</translation>
    </message>
    <message>
        <source>Play all F frames, then stay on the last one for as long as that took, and start again. It must work for any f and F.</source>
        <translation>Putar semua F frame, lalu diam di frame terakhir selama waktu yang sama, dan mulai lagi. Aturanmu harus berlaku untuk f dan F berapa pun.</translation>
    </message>
    <message>
        <source>t·f counts the frames that have gone by. One walk and one rest last 2F of them.</source>
        <translation>t·f menghitung frame yang sudah lewat. Sekali jalan dan sekali istirahat lamanya 2F frame.</translation>
    </message>
    <message>
        <source>(t·f) mod (2F) counts up to 2F, again and again.</source>
        <translation>(t·f) mod (2F) menghitung sampai 2F, berulang-ulang.</translation>
    </message>
    <message>
        <source>That count must not pass the last frame, F − 1: use min.</source>
        <translation>Hitungan itu tidak boleh melewati frame terakhir, F − 1: pakai min.</translation>
    </message>
    <message>
        <source>a character of your own</source>
        <translation>tokoh rancanganmu</translation>
    </message>
    <message>
        <source>Invent a character, such as a robot, a zombie or an astronaut. Give it a walk, a pace and a jump of its own, and take it home.</source>
        <translation>Ciptakan tokoh, misalnya robot, zombi, atau astronaut. Beri ia gaya jalan, laju, dan lompatan yang khas, lalu bawa pulang.</translation>
    </message>
    <message>
        <source>A friend can guess who it is from the way that it moves.</source>
        <translation>Temanmu bisa menebak siapa dia dari cara geraknya.</translation>
    </message>
    <message>
        <source>You wrote at least three rules, and one number has a slider.</source>
        <translation>Kamu menulis paling sedikit tiga aturan, dan satu angka punya penggeser.</translation>
    </message>
    <message>
        <source>It works in both directions, and with any number of frames.</source>
        <translation>Geraknya benar ke kedua arah, dengan berapa pun banyaknya frame.</translation>
    </message>
    <message>
        <source>You can pause it, and explain with numbers why that frame shows.</source>
        <translation>Kamu bisa menjedanya, lalu menjelaskan dengan angka mengapa frame itu yang tampil.</translation>
    </message>
    <message>
        <source>Frame {i} of {F} shows the walk at the angle φ = {φ=} radians. Your rule puts the hip at h = {h}.</source>
        <translation>Frame {i} dari {F} menampilkan gerak jalan pada sudut φ = {φ=} radian. Aturanmu menaruh pinggul di h = {h}.</translation>
    </message>
    <message>
        <source>Rules for the feet and the hip do not change imported art.</source>
        <translation>Aturan kaki dan pinggul tidak mengubah gambar impor.</translation>
    </message>
    <message>
        <source>Work out the frame by its formula</source>
        <translation>Hitung frame dengan rumusnya</translation>
    </message>
    <message>
        <source>Your rule gives {i=}. Its result is always rounded down, and wrapped round to fit the {F} frames. So frame {i} shows.</source>
        <translation>Aturanmu memberi {i=}. Hasilnya selalu dibulatkan ke bawah, lalu diambil sisanya setelah dibagi {F}. Jadi frame {i} yang tampil.</translation>
    </message>
    <message>
        <source>the time, in seconds</source>
        <translation>waktu, dalam detik</translation>
    </message>
    <message>
        <source>how far the walker is from the left, in pixels</source>
        <translation>jarak tokoh dari tepi kiri, dalam piksel</translation>
    </message>
    <message>
        <source>the stride</source>
        <translation>ayunan kaki</translation>
    </message>
    <message>
        <source>the foot lift</source>
        <translation>tinggi langkah</translation>
    </message>
    <message>
        <source>the frames in a second</source>
        <translation>banyaknya frame per detik</translation>
    </message>
    <message>
        <source>how many frames there are</source>
        <translation>banyaknya frame</translation>
    </message>
    <message>
        <source>the frame; it is rounded down, and wraps round after F − 1</source>
        <translation>nomor frame; dibulatkan ke bawah, dan kembali ke 0 setelah F − 1</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Bolak-balik</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Putar mundur</translation>
    </message>
    <message>
        <source>Jump pose</source>
        <translation>Pose lompat</translation>
    </message>
    <message>
        <source>the speed, in pixels a second</source>
        <translation>kecepatan, dalam piksel per detik</translation>
    </message>
    <message>
        <source>where it is one tick later; past one side, it enters at the other</source>
        <translation>posisinya satu tik kemudian; keluar di satu sisi, masuk di sisi lain</translation>
    </message>
    <message>
        <source>Moonwalk</source>
        <translation>Jalan mundur</translation>
    </message>
    <message>
        <source>Stop and go</source>
        <translation>Tersendat</translation>
    </message>
    <message>
        <source>Long jump</source>
        <translation>Lompat jauh</translation>
    </message>
    <message>
        <source>where the ground is</source>
        <translation>letak tanah</translation>
    </message>
    <message>
        <source>the seconds since the jump began, up to 10</source>
        <translation>detik sejak lompatan dimulai, paling banyak 10</translation>
    </message>
    <message>
        <source>where the feet are; up is less</source>
        <translation>letak kaki; makin ke atas makin kecil</translation>
    </message>
    <message>
        <source>Moon jump</source>
        <translation>Di bulan</translation>
    </message>
    <message>
        <source>Rubber ball</source>
        <translation>Bola karet</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Hantu</translation>
    </message>
    <message>
        <source>this leg&apos;s angle in the walk cycle, from 0 to 2π</source>
        <translation>sudut kaki ini dalam siklus jalan, dari 0 sampai 2π</translation>
    </message>
    <message>
        <source>how far the foot is ahead of the hip, from −16 to 16</source>
        <translation>seberapa jauh kaki di depan pinggul, dari −16 sampai 16</translation>
    </message>
    <message>
        <source>0 on the ground, and negative above it</source>
        <translation>0 di tanah, dan negatif di atasnya</translation>
    </message>
    <message>
        <source>Limp</source>
        <translation>Pincang</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Berbaris</translation>
    </message>
    <message>
        <source>High kick</source>
        <translation>Tendangan</translation>
    </message>
    <message>
        <source>the frame&apos;s angle in the walk cycle, from 0 to 2π</source>
        <translation>sudut frame dalam siklus jalan, dari 0 sampai 2π</translation>
    </message>
    <message>
        <source>the hip&apos;s height, from 0 to 12</source>
        <translation>tinggi pinggul, dari 0 sampai 12</translation>
    </message>
    <message>
        <source>Duck walk</source>
        <translation>Jalan bebek</translation>
    </message>
    <message>
        <source>Springy</source>
        <translation>Memantul</translation>
    </message>
    <message>
        <source>Squats</source>
        <translation>Naik turun</translation>
    </message>
    <message>
        <source>Catch the stars! Turn with ← →, and jump with ↑ or Space. Or tap beside the walker to turn, and on it to jump.</source>
        <translation>Tangkap bintangnya! Berbalik dengan ← →, dan lompat dengan ↑ atau Spasi. Atau ketuk di samping tokoh untuk berbalik, dan pada tokohnya untuk melompat.</translation>
    </message>
    <message>
        <source>u·(1 − u) is 0 at both ends. What is it when u is 1/2?</source>
        <translation>u·(1 − u) bernilai 0 di kedua ujung. Berapa nilainya saat u = 1/2?</translation>
    </message>
    <message>
        <source>the heading: 1 right, −1 left, 0 at rest</source>
        <translation>arah: 1 kanan, −1 kiri, 0 diam</translation>
    </message>
    <message>
        <source>how much of the jump is left: from 1 down to 0</source>
        <translation>sisa lompatan: dari 1 turun ke 0</translation>
    </message>
    <message>
        <source>which leg: 0 near, 1 far</source>
        <translation>kaki yang mana: 0 dekat, 1 jauh</translation>
    </message>
</context>
<context>
    <name>SheetCommand</name>
    <message>
        <source>no lesson has a walker to bake; give an INPUT</source>
        <translation>tidak ada pelajaran yang memiliki tokoh pejalan; berikan INPUT</translation>
    </message>
    <message>
        <source>--{name} is for the walker; cut a picture with --grid</source>
        <translation>--{name} hanya untuk tokoh pejalan; potong gambar dengan --grid</translation>
    </message>
    <message>
        <source>{path}: the export would replace its input; choose another --out</source>
        <translation>{path}: ekspor akan menimpa masukannya sendiri; pilih --out yang lain</translation>
    </message>
    <message>
        <source>Writes PREFIX.png, .json, .css and .html.</source>
        <translation>Menulis PREFIX.png, .json, .css, dan .html.</translation>
    </message>
    <message>
        <source>Without INPUT: the walker&apos;s number of frames.</source>
        <translation>Tanpa INPUT: jumlah frame tokoh pejalan.</translation>
    </message>
    <message>
        <source>Without INPUT: its frame&apos;s side, in pixels.</source>
        <translation>Tanpa INPUT: panjang sisi frame-nya, dalam piksel.</translation>
    </message>
    <message>
        <source>Transparent pixels round each frame (1).</source>
        <translation>Piksel transparan di sekeliling tiap frame (1).</translation>
    </message>
    <message>
        <source>Repeats each frame&apos;s edge E times (0).</source>
        <translation>Mengulang tepi tiap frame E kali (0).</translation>
    </message>
    <message>
        <source>Gives transparent pixels the nearest solid colour.</source>
        <translation>Memberi piksel transparan warna piksel padat terdekat.</translation>
    </message>
    <message>
        <source>the lesson “{lesson}” has no frames to export</source>
        <translation>pelajaran “{lesson}” tidak punya frame untuk diekspor</translation>
    </message>
    <message>
        <source>give either --grid or --{name}</source>
        <translation>pakai salah satu saja: --grid atau --{name}</translation>
    </message>
    <message>
        <source>--{name} needs --grid WxH, --columns or --rows</source>
        <translation>--{name} memerlukan --grid WxH, --columns, atau --rows</translation>
    </message>
    <message>
        <source>--grid is “{value}”, but must be a frame&apos;s width and height, such as 32x32, or the word guess</source>
        <translation>--grid bernilai “{value}”, padahal harus berupa lebar dan tinggi frame, misalnya 32x32, atau kata guess</translation>
    </message>
    <message>
        <source>--{name} needs one still picture as INPUT</source>
        <translation>--{name} memerlukan satu gambar diam sebagai INPUT</translation>
    </message>
    <message>
        <source>Makes a sprite sheet from an atlas, a GIF, one or more pictures, a scene, or the walker.</source>
        <translation>Membuat sprite sheet dari atlas, GIF, satu atau beberapa gambar, adegan, atau tokoh pejalan.</translation>
    </message>
    <message>
        <source>Cuts the picture into frames of this size; “guess” finds it.</source>
        <translation>Memotong gambar menjadi frame seukuran ini; “guess” menebak ukurannya.</translation>
    </message>
    <message>
        <source>Cuts the picture into so many columns.</source>
        <translation>Memotong gambar menjadi sekian kolom.</translation>
    </message>
    <message>
        <source>Cuts the picture into so many rows.</source>
        <translation>Memotong gambar menjadi sekian baris.</translation>
    </message>
    <message>
        <source>When cutting: pixels before the first frame.</source>
        <translation>Saat memotong: piksel sebelum frame pertama.</translation>
    </message>
    <message>
        <source>When cutting: pixels between frames.</source>
        <translation>Saat memotong: piksel di antara frame.</translation>
    </message>
</context>
<context>
    <name>Snake</name>
    <message>
        <source>The target</source>
        <translation>Sasaran</translation>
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
        <source>ticks</source>
        <translation>tik</translation>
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
        <source>Find L from the length first, and then k from the speed.</source>
        <translation>Cari dulu L dari panjangnya, lalu k dari kecepatannya.</translation>
    </message>
    <message>
        <source>Start with the number of segments: n must be {n}.</source>
        <translation>Mulailah dari jumlah ruas: n harus {n}.</translation>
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
        <source>Segments, after the apples eaten</source>
        <translation>Jumlah ruas setelah memakan apel</translation>
    </message>
    <message>
        <source>New apples a second, while there is room</source>
        <translation>Apel baru per detik, selama ada tempat</translation>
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
        <translation>Apel maksimum</translation>
    </message>
    <message>
        <source>Test each apple against the body</source>
        <translation>Uji tiap apel terhadap badan</translation>
    </message>
    <message>
        <source>Age each apple, and test it against the head</source>
        <translation>Kurangi umur tiap apel, lalu uji terhadap kepala</translation>
    </message>
    <message>
        <source>No life left: it goes</source>
        <translation>Umurnya habis: apel hilang</translation>
    </message>
    <message>
        <source>Add a segment straight behind the tail</source>
        <translation>Tambahkan ruas lurus di belakang ekor</translation>
    </message>
    <message>
        <source>Room for an apple, but no luck this tick</source>
        <translation>Ada tempat untuk apel, tetapi belum beruntung</translation>
    </message>
    <message>
        <source>Or, with luck, look for a free spot</source>
        <translation>Atau, jika beruntung, cari tempat kosong</translation>
    </message>
    <message>
        <source>Too many tries: give up</source>
        <translation>Terlalu banyak percobaan: menyerah</translation>
    </message>
    <message>
        <source>Try {i} is too near the snake as well. The search gives up for this tick, so that a full board cannot freeze the game.</source>
        <translation>Percobaan {i} juga terlalu dekat dengan ular. Pencarian dihentikan untuk tik ini, supaya papan yang penuh tidak membuat gim macet.</translation>
    </message>
    <message>
        <source>Free: put the apple there</source>
        <translation>Kosong: letakkan apel di sana</translation>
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
        <source>Within the limits: safe</source>
        <translation>Di dalam batas: aman</translation>
    </message>
    <message>
        <source>Past a limit: a hit</source>
        <translation>Melewati batas: menabrak</translation>
    </message>
    <message>
        <source>Test the head against each segment but the neck</source>
        <translation>Uji kepala terhadap tiap ruas selain leher</translation>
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
        <source>The head has reached this target, so it no longer turns. It keeps θ = {θ} rad until there is a new one.</source>
        <translation>Kepala sudah mencapai sasaran ini, jadi ia tidak berputar lagi. Sudutnya tetap θ = {θ} rad sampai ada sasaran baru.</translation>
    </message>
    <message>
        <source>Or, in practice, rest at the target</source>
        <translation>Atau, dalam mode santai, diam di sasaran</translation>
    </message>
    <message>
        <source>Drag each segment, from neck to tail</source>
        <translation>Tarik tiap ruas, dari leher sampai ekor</translation>
    </message>
    <message>
        <source>A dot that shows the speed</source>
        <translation>Titik penunjuk kecepatan</translation>
    </message>
    <message>
        <source>An apple&apos;s shine</source>
        <translation>Kilau apel</translation>
    </message>
    <message>
        <source>An apple&apos;s leaf</source>
        <translation>Daun apel</translation>
    </message>
    <message>
        <source>The tongue</source>
        <translation>Lidah</translation>
    </message>
    <message>
        <source>An eye</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>A pupil</source>
        <translation>Pupil mata</translation>
    </message>
    <message>
        <source>The head&apos;s end is at x = {x}, heading right. Every tick it moves {=v} pixels, with L = {L} and k = {k}. It hits the wall once x is over {far}. How many ticks does that take?</source>
        <translation>Ujung kepala ada di x = {x} dan menghadap ke kanan. Tiap tik ia maju {=v} piksel, dengan L = {L} dan k = {k}. Ia menabrak dinding begitu x melebihi {far}. Berapa tik yang diperlukan?</translation>
    </message>
    <message>
        <source>After that many ticks x is still under {far}. Round up.</source>
        <translation>Setelah tik sebanyak itu, x masih kurang dari {far}. Bulatkan ke atas.</translation>
    </message>
    <message>
        <source>The head moves {=v} in a tick, not its whole length.</source>
        <translation>Dalam satu tik kepala maju {=v}, bukan sepanjang ruasnya.</translation>
    </message>
    <message>
        <source>Divide the distance to {far} by the distance of one tick.</source>
        <translation>Bagi jarak menuju {far} dengan jarak tempuh satu tik.</translation>
    </message>
    <message>
        <source>{v=}; ({far} − {x}) / {v} = {part}, rounded up: {ticks}</source>
        <translation>{v=}; ({far} − {x}) / {v} = {part}, dibulatkan ke atas: {ticks}</translation>
    </message>
    <message>
        <source>The body gets only {=P}, not the whole life.</source>
        <translation>Badan hanya mendapat {=P}, bukan seluruh umur apel.</translation>
    </message>
    <message>
        <source>{P=}; {P} + {whole} = {score}; {n_2=}</source>
        <translation>{P=}; {P} + {whole} = {score}; {n_2=}</translation>
    </message>
    <message>
        <source>Build a snake of {n} segments that is {ℓ} pixels long and moves {v} pixels a tick. Its length is {=ℓ} and its speed is {=v}.</source>
        <translation>Buat ular {n} ruas yang panjangnya {ℓ} piksel dan maju {v} piksel tiap tik. Panjangnya {=ℓ} dan kecepatannya {=v}.</translation>
    </message>
    <message>
        <source>L = {ℓ} / {n} = {L}; k = {L} / {v} = {k}</source>
        <translation>L = {ℓ} / {n} = {L}; k = {L} / {v} = {k}</translation>
    </message>
    <message>
        <source>Now the length: {=ℓ} must come to {ℓ}.</source>
        <translation>Sekarang panjangnya: {=ℓ} harus sama dengan {ℓ}.</translation>
    </message>
    <message>
        <source>Now the speed: {=v} must come to {v}. A larger k is slower.</source>
        <translation>Sekarang kecepatannya: {=v} harus sama dengan {v}. Makin besar k, makin lambat.</translation>
    </message>
    <message>
        <source>x = {E_x=}; y = {E_y=}</source>
        <translation>x = {E_x=}; y = {E_y=}</translation>
    </message>
    <message>
        <source>Behind the neck, any joint that is closer than {reach} to an apple eats it, for part of its life.</source>
        <translation>Di belakang leher, sendi yang jaraknya ke apel kurang dari {reach} memakan apel itu, senilai sebagian umurnya.</translation>
    </message>
    <message>
        <source>The body&apos;s nearest joint, at {J}, is {d} from the apple at {A}. That is not under {reach}, so the apple stays.</source>
        <translation>Sendi badan yang terdekat, di {J}, berjarak {d} dari apel di {A}. Itu tidak kurang dari {reach}, jadi apelnya tetap ada.</translation>
    </message>
    <message>
        <source>A joint is only {d} from the apple, under {reach}. The body eats it for {P=} points.</source>
        <translation>Sebuah sendi hanya berjarak {d} dari apel, kurang dari {reach}. Badan memakannya dan mendapat {P=} poin.</translation>
    </message>
    <message>
        <source>Each apple loses 1 of its life. Then the head eats any that is closer than {reach} to its end, at {J}.</source>
        <translation>Umur tiap apel berkurang 1. Lalu kepala memakan apel yang berjarak kurang dari {reach} dari ujungnya, di {J}.</translation>
    </message>
    <message>
        <source>The life of the apple at {A} has run down to 0, so it goes, uneaten.</source>
        <translation>Umur apel di {A} sudah turun ke 0, jadi ia hilang tanpa dimakan.</translation>
    </message>
    <message>
        <source>The apple at {A} is down to a life of {h}. It is {d} from the head&apos;s end, not under {reach}, so it stays.</source>
        <translation>Umur apel di {A} tinggal {h}. Jaraknya {d} dari ujung kepala, tidak kurang dari {reach}, jadi ia tetap ada.</translation>
    </message>
    <message>
        <source>The head&apos;s end is only {d} from the apple, under {reach}. The head eats it, and the score grows by its whole life: {h}.</source>
        <translation>Ujung kepala hanya berjarak {d} dari apel, kurang dari {reach}. Kepala memakannya, dan skor bertambah sebesar seluruh sisa umurnya: {h}.</translation>
    </message>
    <message>
        <source>Apples on the board: {n_A} of {N}. The random number {u:4} is not under {p}, so none appears in this tick.</source>
        <translation>Apel di papan: {n_A} dari {N}. Bilangan acak {u:4} tidak kurang dari {p}, jadi tidak ada apel baru pada tik ini.</translation>
    </message>
    <message>
        <source>Apples on the board: {n_A} of {N}. The random number {u:4} is under {p}, so a new apple needs a free spot.</source>
        <translation>Apel di papan: {n_A} dari {N}. Bilangan acak {u:4} kurang dari {p}, jadi apel baru perlu tempat kosong.</translation>
    </message>
    <message>
        <source>Try {i}: {A} is only {d} from a joint. An apple there would be eaten at once, so another spot is drawn.</source>
        <translation>Percobaan {i}: {A} hanya berjarak {d} dari sebuah sendi. Apel di sana akan langsung termakan, jadi tempat lain diundi.</translation>
    </message>
    <message>
        <source>Try {i}: {A} is {d} from the nearest joint, at least {reach}. An apple appears there, with a life of {T}.</source>
        <translation>Percobaan {i}: {A} berjarak {d} dari sendi terdekat, paling sedikit {reach}. Apel muncul di sana, dengan umur {T}.</translation>
    </message>
    <message>
        <source>The next apple</source>
        <translation>Apel berikutnya</translation>
    </message>
    <message>
        <source>The body&apos;s radius round its centre line</source>
        <translation>Jari-jari badan dari garis tengahnya</translation>
    </message>
    <message>
        <source>The head&apos;s new angle, in radians</source>
        <translation>Sudut baru kepala, dalam radian</translation>
    </message>
    <message>
        <source>θ₀: its old angle; q: 1 once it has arrived, and 0 before</source>
        <translation>θ₀: sudut lamanya; q: 1 jika sudah tiba, 0 jika belum</translation>
    </message>
    <message>
        <source>x, y: the start of segment i; G: its goal</source>
        <translation>x, y: pangkal ruas i; G: tujuannya</translation>
    </message>
    <message>
        <source>Where the two lines meet</source>
        <translation>Titik temu kedua garis</translation>
    </message>
    <message>
        <source>a: the head; b: the segment; c: from start to start</source>
        <translation>a: kepala; b: ruas itu; c: dari pangkal ke pangkal</translation>
    </message>
    <message>
        <source>A: the apple; J: a joint, or the head&apos;s end</source>
        <translation>A: apel; J: sendi, atau ujung kepala</translation>
    </message>
    <message>
        <source>Points, if the body eats the apple</source>
        <translation>Poin jika apel dimakan badan</translation>
    </message>
    <message>
        <source>h: the life that it has left</source>
        <translation>h: sisa umurnya</translation>
    </message>
    <message>
        <source>A new apple&apos;s life, in seconds</source>
        <translation>Umur apel baru, dalam detik</translation>
    </message>
    <message>
        <source>n₁: segments before; a: apples eaten</source>
        <translation>n₁: jumlah ruas semula; a: apel yang dimakan</translation>
    </message>
    <message>
        <source>Is there room for another apple?</source>
        <translation>Masih adakah tempat untuk apel lain?</translation>
    </message>
    <message>
        <source>The head&apos;s end is at ({E_x}, {E_y}). Both numbers must stay between {m} and {far}.</source>
        <translation>Ujung kepala ada di ({E_x}, {E_y}). Kedua bilangan itu harus tetap di antara {m} dan {far}.</translation>
    </message>
    <message>
        <source>Both {E_x} and {E_y} lie between {m} and {far}, so the head is clear of the wall.</source>
        <translation>{E_x} dan {E_y} sama-sama di antara {m} dan {far}, jadi kepala tidak mengenai dinding.</translation>
    </message>
    <message>
        <source>({E_x}, {E_y}) is not within {m} to {far} on both axes: the head is in the wall.</source>
        <translation>({E_x}, {E_y}) keluar dari rentang {m} sampai {far} pada salah satu sumbu: kepala masuk ke dinding.</translation>
    </message>
    <message>
        <source>The snake hit the wall at ({E_x}, {E_y}). The game and the tick end here, so no apple can be scored any more.</source>
        <translation>Ular menabrak dinding di ({E_x}, {E_y}). Permainan dan tik berakhir di sini, jadi tidak ada lagi apel yang dihitung.</translation>
    </message>
    <message>
        <source>The snake hit the wall at ({E_x}, {E_y}). This is practice, so the place is marked and the game goes on.</source>
        <translation>Ular menabrak dinding di ({E_x}, {E_y}). Ini mode santai, jadi tempatnya ditandai dan permainan berlanjut.</translation>
    </message>
    <message>
        <source>The head runs from {S} to {E}. Does it cross the body? The neck always touches it, so testing starts at segment {first}.</source>
        <translation>Kepala membentang dari {S} ke {E}. Apakah ia memotong badan? Leher selalu menyentuhnya, jadi pengujian dimulai dari ruas {first}.</translation>
    </message>
    <message>
        <source>Almost parallel: they meet elsewhere</source>
        <translation>Hampir sejajar: bertemu di tempat lain</translation>
    </message>
    <message>
        <source>{what}: the pixel&apos;s centre, {centre}, is {d} from the point {from}.</source>
        <translation>{what}: pusat piksel, {centre}, berjarak {d} dari titik {from}.</translation>
    </message>
    <message>
        <source>{what}: the pixel&apos;s centre, {centre}, is {d} from the line between {from} and {to}.</source>
        <translation>{what}: pusat piksel, {centre}, berjarak {d} dari garis antara {from} dan {to}.</translation>
    </message>
    <message>
        <source>The radius is {radius}, and the soft edge ends at {rim}, so the colour {colour} covers only {rim} − {d} = {part} of it.</source>
        <translation>Jari-jarinya {radius}, dan tepi halusnya berakhir pada {rim}, jadi warna {colour} hanya menutupi {rim} − {d} = {part} bagian piksel.</translation>
    </message>
    <message>
        <source>That is well within the radius of {radius}, so the colour {colour} covers all of it.</source>
        <translation>Itu cukup jauh di dalam jari-jari {radius}, jadi warna {colour} menutupi seluruh piksel.</translation>
    </message>
    <message>
        <source>The paint is see-through, with an alpha of {α}.</source>
        <translation>Catnya tembus pandang, dengan alfa {α}.</translation>
    </message>
    <message>
        <source>{what}: the colour {colour} goes on every pixel within {radius} of {place}.</source>
        <translation>{what}: warna {colour} mengisi tiap piksel yang berjarak paling jauh {radius} dari {place}.</translation>
    </message>
    <message>
        <source>the point {from}</source>
        <translation>titik {from}</translation>
    </message>
    <message>
        <source>the line between {from} and {to}</source>
        <translation>garis antara {from} dan {to}</translation>
    </message>
    <message>
        <source>Draw the ground, then all that lies on it</source>
        <translation>Gambar tanah, lalu semua yang ada di atasnya</translation>
    </message>
    <message>
        <source>A ready picture of the ground is copied over all {side}×{side} pixels. That wipes out the last frame.</source>
        <translation>Gambar tanah yang sudah jadi disalin ke seluruh {side}×{side} piksel. Frame sebelumnya pun terhapus.</translation>
    </message>
    <message>
        <source>The ground: pixel {pixel} of a ready picture of tiles is copied here.</source>
        <translation>Tanah: piksel {pixel} dari gambar ubin yang sudah jadi disalin ke sini.</translation>
    </message>
    <message>
        <source>The wall fills the outer {thickness} px on each side.</source>
        <translation>Dinding mengisi {thickness} px terluar di tiap sisi.</translation>
    </message>
    <message>
        <source>The wall: the pixel&apos;s centre is {d} from the edge of the board, within the wall&apos;s thickness of {thickness}.</source>
        <translation>Dinding: pusat piksel berjarak {d} dari tepi papan, masih di dalam tebal dinding, yaitu {thickness}.</translation>
    </message>
    <message>
        <source>Each segment, from tail to head</source>
        <translation>Tiap ruas, dari ekor sampai kepala</translation>
    </message>
    <message>
        <source>A bead on its start</source>
        <translation>Manik di pangkalnya</translation>
    </message>
    <message>
        <source>The bead of segment {i}</source>
        <translation>Manik ruas {i}</translation>
    </message>
    <message>
        <source>Each apple</source>
        <translation>Tiap apel</translation>
    </message>
    <message>
        <source>The game is over, so the end card fills {rect} pixels from the corner {corner}.</source>
        <translation>Permainan selesai, jadi kartu akhir mengisi {rect} piksel mulai dari pojok {corner}.</translation>
    </message>
    <message>
        <source>The apples&apos; lives and the score</source>
        <translation>Sisa umur apel dan skor</translation>
    </message>
    <message>
        <source>{what}: {number} is written from the corner {corner}, in dots of {scale}×{scale} pixels.</source>
        <translation>{what}: {number} ditulis mulai dari pojok {corner}, dengan titik berukuran {scale}×{scale} piksel.</translation>
    </message>
    <message>
        <source>{what}: {number} is written from the corner {corner}, in dots of {scale}×{scale} pixels. This pixel is in dot {dot}, which is lit.</source>
        <translation>{what}: {number} ditulis mulai dari pojok {corner}, dengan titik berukuran {scale}×{scale} piksel. Piksel ini ada di titik {dot}, yang menyala.</translation>
    </message>
    <message>
        <source>The head&apos;s start moves {v=} px along the head, to {start}. The neck is left behind for a moment.</source>
        <translation>Pangkal kepala maju {v=} px searah kepala, ke {start}. Leher tertinggal sesaat.</translation>
    </message>
    <message>
        <source>The head now starts at {lead}. Segments 1 to {last} follow in turn, each after the one ahead of it.</source>
        <translation>Pangkal kepala kini di {lead}. Ruas 1 sampai {last} menyusul bergiliran, masing-masing mengikuti ruas di depannya.</translation>
    </message>
    <message>
        <source>Segment {i} turns about its own start to face the start of segment {j}. Its angle becomes {θ_i=} rad.</source>
        <translation>Ruas {i} berputar pada pangkalnya sendiri, menghadap pangkal ruas {j}. Sudutnya menjadi {θ_i=} rad.</translation>
    </message>
    <message>
        <source>Segment {i} slides until its end is on {goal}. It cannot stretch, so its start is L = {L} behind, at ({x′_i}, {y′_i}).</source>
        <translation>Ruas {i} bergeser sampai ujungnya di {goal}. Ia tidak bisa melar, jadi pangkalnya L = {L} di belakang, di ({x′_i}, {y′_i}).</translation>
    </message>
    <message>
        <source>Apples eaten in this tick: {a}. Each adds {g} to the chain, which goes from {n_1} to {n_2} segments.</source>
        <translation>Apel yang dimakan pada tik ini: {a}. Tiap apel menambah {g} ruas, sehingga rantai berubah dari {n_1} menjadi {n_2} ruas.</translation>
    </message>
    <message>
        <source>New segment {i} copies the tail&apos;s angle, {θ_i} rad, and starts L = {L} behind it, at ({x′_i}, {y′_i}). Now it is the tail.</source>
        <translation>Ruas baru {i} meniru sudut ekor, {θ_i} rad, dan berpangkal L = {L} di belakangnya, di ({x′_i}, {y′_i}). Sekarang dialah ekornya.</translation>
    </message>
    <message>
        <source>Not there yet, so the head faces the target. Its angle was {θ_0}, and is now θ = {θ} rad. Its end is at ({E_x}, {E_y}).</source>
        <translation>Belum tiba, jadi kepala menghadap sasaran. Sudutnya tadi {θ_0}, dan sekarang θ = {θ} rad. Ujungnya ada di ({E_x}, {E_y}).</translation>
    </message>
    <message>
        <source>A dot on the edge of the head&apos;s reach</source>
        <translation>Titik di tepi jangkauan kepala</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>Dua kali lebih cepat</translation>
    </message>
    <message>
        <source>The other snake goes twice as fast as yours. Keep up with it, whatever L and k are.</source>
        <translation>Ular yang satunya dua kali lebih cepat daripada ularmu. Samakan kecepatannya, berapa pun L dan k.</translation>
    </message>
    <message>
        <source>v is how many pixels the head moves in a tick.</source>
        <translation>v adalah berapa piksel kepala maju dalam satu tik.</translation>
    </message>
    <message>
        <source>A number in front of a letter multiplies it: 3L is three times L.</source>
        <translation>Angka di depan huruf berarti perkalian: 3L adalah tiga kali L.</translation>
    </message>
    <message>
        <source>Mend the aim</source>
        <translation>Perbaiki bidikannya</translation>
    </message>
    <message>
        <source>This snake should head for the crosshair, but it goes down when it should go right, and left when it should go up.</source>
        <translation>Ular ini mestinya menuju tanda bidik, tetapi ia turun saat harus ke kanan, dan ke kiri saat harus naik.</translation>
    </message>
    <message>
        <source>It mixes up across and down.</source>
        <translation>Arah mendatar dan arah tegaknya tertukar.</translation>
    </message>
    <message>
        <source>Which of its two numbers does atan2 want first?</source>
        <translation>Dari dua angkanya, mana yang diminta atan2 lebih dulu?</translation>
    </message>
    <message>
        <source>Swap dx and dy.</source>
        <translation>Tukar dx dan dy.</translation>
    </message>
    <message>
        <source>Mend the square mouth</source>
        <translation>Perbaiki mulut persegi</translation>
    </message>
    <message>
        <source>The snake should reach 40 pixels each way, in a square. But it also eats apples far to the left, and far above.</source>
        <translation>Jangkauan ular mestinya berbentuk persegi, 40 piksel ke tiap sisi. Namun ia juga memakan apel yang jauh di kiri dan jauh di atas.</translation>
    </message>
    <message>
        <source>For an apple 200 pixels to the left, x is −200. Is that less than 40?</source>
        <translation>Untuk apel 200 piksel di sebelah kiri, x bernilai −200. Apakah itu kurang dari 40?</translation>
    </message>
    <message>
        <source>Only the size of x and y should count, and not their sign.</source>
        <translation>Yang penting hanya besarnya x dan y, bukan tandanya.</translation>
    </message>
    <message>
        <source>abs takes away a minus sign. Both tests need it.</source>
        <translation>abs membuang tanda minus. Kedua uji memerlukannya.</translation>
    </message>
    <message>
        <source>Brakes</source>
        <translation>Rem</translation>
    </message>
    <message>
        <source>Go at 5 pixels a tick, but brake over the last 100 pixels: there the speed falls in a straight line, to 0 at d = 0.</source>
        <translation>Majulah 5 piksel per tik, tetapi rem pada 100 piksel terakhir: di sana kecepatan turun menurut garis lurus, sampai 0 pada d = 0.</translation>
    </message>
    <message>
        <source>The plot has two straight parts. Find a formula for each.</source>
        <translation>Grafiknya punya dua bagian lurus. Cari rumus untuk masing-masing.</translation>
    </message>
    <message>
        <source>On the slope, d = 100 gives 5 and d = 40 gives 2. What is d divided by?</source>
        <translation>Di bagian yang miring, d = 100 memberi 5 dan d = 40 memberi 2. Jadi d dibagi berapa?</translation>
    </message>
    <message>
        <source>min takes the smaller of two speeds: min(5; d / …).</source>
        <translation>min memilih yang lebih kecil dari dua kecepatan: min(5; d / …).</translation>
    </message>
    <message>
        <source>A backbone</source>
        <translation>Tulang punggung</translation>
    </message>
    <message>
        <source>No joint may bend more than 10°. Each segment takes the angle a if it can, and otherwise turns 10° from θ_j towards a, the shorter way round.</source>
        <translation>Sendi tidak boleh menekuk lebih dari 10°. Tiap ruas memakai sudut a jika bisa. Jika tidak, ia berputar 10° dari θ_j ke arah a, lewat putaran yang lebih pendek.</translation>
    </message>
    <message>
        <source>The bend is b = a − θ_j. Limit it with clamp, and add it to θ_j.</source>
        <translation>Tekukannya adalah b = a − θ_j. Batasi dengan clamp, lalu tambahkan ke θ_j.</translation>
    </message>
    <message>
        <source>Heading left, angles jump from π to −π, so a small bend can look like nearly a whole turn.</source>
        <translation>Saat menuju ke kiri, sudut melompat dari π ke −π, jadi tekukan kecil bisa tampak hampir satu putaran penuh.</translation>
    </message>
    <message>
        <source>atan2(sin(b); cos(b)) is the same bend, between −π and π. Clamp that between −10° and 10°.</source>
        <translation>atan2(sin(b); cos(b)) adalah tekukan yang sama, antara −π dan π. Batasi itu antara −10° dan 10°.</translation>
    </message>
    <message>
        <source>a creature of your own</source>
        <translation>makhluk buatanmu sendiri</translation>
    </message>
    <message>
        <source>Turn the snake into another creature: an eel, a caterpillar, a dragon. Decide how it moves, eats and grows. Then take it home, and let a friend play.</source>
        <translation>Ubah ular ini menjadi makhluk lain: belut, ulat, atau naga. Tentukan cara ia bergerak, makan, dan tumbuh. Lalu bawa pulang, dan ajak temanmu bermain.</translation>
    </message>
    <message>
        <source>A friend can guess the creature from the way it moves.</source>
        <translation>Temanmu bisa menebak makhluknya dari cara ia bergerak.</translation>
    </message>
    <message>
        <source>At least two rules are yours, and one number has a slider.</source>
        <translation>Sedikitnya dua aturan kamu tulis sendiri, dan satu angka punya penggeser.</translation>
    </message>
    <message>
        <source>With Practice off, you can eat five apples in one game.</source>
        <translation>Tanpa Mode santai, kamu bisa memakan lima apel dalam satu permainan.</translation>
    </message>
    <message>
        <source>You can explain one tick of its head, with the numbers.</source>
        <translation>Kamu bisa menjelaskan gerak kepalanya dalam satu tik, lengkap dengan angkanya.</translation>
    </message>
    <message>
        <source>Behind the neck, the joint nearest to each apple tries to eat it, for part of its life. Your rule decides, with H = 0.</source>
        <translation>Di belakang leher, sendi yang terdekat dengan tiap apel mencoba memakannya, untuk sebagian umurnya. Aturanmu yang menentukan, dengan H = 0.</translation>
    </message>
    <message>
        <source>Out of the body&apos;s reach</source>
        <translation>Di luar jangkauan badan</translation>
    </message>
    <message>
        <source>The body&apos;s nearest joint, at {J}, is {d} from the apple at {A}. Your rule says no, so the apple stays.</source>
        <translation>Sendi badan yang terdekat, di {J}, berjarak {d} dari apel di {A}. Aturanmu menjawab tidak, jadi apelnya tetap ada.</translation>
    </message>
    <message>
        <source>Within reach: score part of its life</source>
        <translation>Terjangkau: dapat sebagian umurnya</translation>
    </message>
    <message>
        <source>The nearest joint is {d} from the apple, and your rule says yes. The body eats it for {P=} points.</source>
        <translation>Sendi terdekat berjarak {d} dari apel, dan aturanmu menjawab ya. Badan memakannya dan mendapat {P=} poin.</translation>
    </message>
    <message>
        <source>Each apple loses 1 of its life. Then the head&apos;s end, at {J}, tries to eat it. Your rule decides, with H = 1.</source>
        <translation>Umur tiap apel berkurang 1. Lalu ujung kepala, di {J}, mencoba memakannya. Aturanmu yang menentukan, dengan H = 1.</translation>
    </message>
    <message>
        <source>Out of the head&apos;s reach</source>
        <translation>Di luar jangkauan kepala</translation>
    </message>
    <message>
        <source>The apple at {A} is down to a life of {h}. It is {d} from the head&apos;s end, and your rule says no, so it stays.</source>
        <translation>Umur apel di {A} tinggal {h}. Jaraknya {d} dari ujung kepala, dan aturanmu menjawab tidak, jadi ia tetap ada.</translation>
    </message>
    <message>
        <source>Within reach: score all of its life</source>
        <translation>Terjangkau: dapat seluruh umurnya</translation>
    </message>
    <message>
        <source>The head&apos;s end is {d} from the apple, and your rule says yes. The head eats it, and the score grows by its whole life: {h}.</source>
        <translation>Ujung kepala berjarak {d} dari apel, dan aturanmu menjawab ya. Kepala memakannya, dan skor bertambah sebanyak seluruh umurnya: {h}.</translation>
    </message>
    <message>
        <source>Within the snake&apos;s reach: try again</source>
        <translation>Terjangkau ular: coba lagi</translation>
    </message>
    <message>
        <source>Try {i}: {A} is {d} from the nearest joint. By your rule an apple there would be eaten at once, so another spot is drawn.</source>
        <translation>Percobaan {i}: {A} berjarak {d} dari sendi terdekat. Menurut aturanmu, apel di sana akan langsung termakan, jadi tempat lain diundi.</translation>
    </message>
    <message>
        <source>By your rule, try {i} is within reach as well. The search gives up for this tick, so that the game cannot freeze.</source>
        <translation>Menurut aturanmu, percobaan {i} juga terjangkau. Pencarian menyerah untuk tik ini, supaya gim tidak macet.</translation>
    </message>
    <message>
        <source>Try {i}: {A} is {d} from the nearest joint, and out of reach by your rule. An apple appears there, with a life of {T}.</source>
        <translation>Percobaan {i}: {A} berjarak {d} dari sendi terdekat, dan menurut aturanmu tidak terjangkau. Apel muncul di sana, dengan umur {T}.</translation>
    </message>
    <message>
        <source>A dragged segment&apos;s angle, in radians</source>
        <translation>Sudut ruas yang ditarik, dalam radian</translation>
    </message>
    <message>
        <source>Is the apple within reach?</source>
        <translation>Apakah apelnya terjangkau?</translation>
    </message>
    <message>
        <source>The guiding dots and the target</source>
        <translation>Titik-titik pemandu dan sasaran</translation>
    </message>
    <message>
        <source>Not yet: aim the head</source>
        <translation>Belum: arahkan kepala</translation>
    </message>
    <message>
        <source>Not there yet. The head&apos;s angle was {θ_0}, and your rule makes it θ = {θ} rad. Its end is at ({E_x}, {E_y}).</source>
        <translation>Belum tiba. Sudut kepala tadinya {θ_0}, dan aturanmu menjadikannya θ = {θ} rad. Ujungnya ada di ({E_x}, {E_y}).</translation>
    </message>
    <message>
        <source>Arrived: settle the head&apos;s angle</source>
        <translation>Sudah tiba: tentukan sudut kepala</translation>
    </message>
    <message>
        <source>The head has reached this target, so q = 1. Its angle was {θ_0}, and your rule makes it θ = {θ} rad.</source>
        <translation>Kepala sudah tiba di sasaran ini, jadi q = 1. Sudutnya tadi {θ_0}, dan aturanmu menjadikannya θ = {θ} rad.</translation>
    </message>
    <message>
        <source>Advance the head</source>
        <translation>Majukan kepala</translation>
    </message>
    <message>
        <source>Your rule gives v = {v=}. The head&apos;s start moves that many px along the head, to {start}.</source>
        <translation>Aturanmu menghasilkan v = {v=}. Pangkal kepala bergeser sekian px searah kepala, ke {start}.</translation>
    </message>
    <message>
        <source>In practice the head rests at its target, so its start stays at {start}. In a real game it would keep moving.</source>
        <translation>Dalam mode santai kepala berhenti di sasarannya, jadi pangkalnya tetap di {start}. Dalam permainan sungguhan ia akan terus bergerak.</translation>
    </message>
    <message>
        <source>Turn it about its own start</source>
        <translation>Putar pada pangkalnya sendiri</translation>
    </message>
    <message>
        <source>Segment {i} turns about its own start. Your rule gives it the angle {θ_i=} rad.</source>
        <translation>Ruas {i} berputar pada pangkalnya sendiri. Aturanmu memberinya sudut {θ_i=} rad.</translation>
    </message>
    <message>
        <source>Slide it until it joins the one ahead</source>
        <translation>Geser sampai tersambung ke ruas di depannya</translation>
    </message>
    <message>
        <source>After a meal, work out the new length</source>
        <translation>Setelah makan, hitung panjang barunya</translation>
    </message>
    <message>
        <source>Apples eaten in this tick: {a}. The chain had {n_1} segments, and your rule makes that {n_2=}.</source>
        <translation>Apel yang dimakan pada tik ini: {a}. Rantai tadinya punya {n_1} ruas, dan aturanmu menjadikannya {n_2=}.</translation>
    </message>
    <message>
        <source>the seconds since the game began</source>
        <translation>detik sejak gim dimulai</translation>
    </message>
    <message>
        <source>the head&apos;s old angle; 0 is right, π/2 is down</source>
        <translation>sudut lama kepala; 0 ke kanan, π/2 ke bawah</translation>
    </message>
    <message>
        <source>how far the target is to the right</source>
        <translation>jarak sasaran ke kanan</translation>
    </message>
    <message>
        <source>how far the target is down</source>
        <translation>jarak sasaran ke bawah</translation>
    </message>
    <message>
        <source>1 once it has arrived, and 0 before</source>
        <translation>1 setelah tiba, dan 0 sebelumnya</translation>
    </message>
    <message>
        <source>the turn that would face the target, from −π to π</source>
        <translation>putaran untuk menghadap sasaran, dari −π sampai π</translation>
    </message>
    <message>
        <source>the head&apos;s new angle</source>
        <translation>sudut baru kepala</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>Meliuk</translation>
    </message>
    <message>
        <source>Wide turns</source>
        <translation>Belok lebar</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>HP jadul</translation>
    </message>
    <message>
        <source>a segment&apos;s length</source>
        <translation>panjang satu ruas</translation>
    </message>
    <message>
        <source>the speed divisor</source>
        <translation>pembagi kecepatan</translation>
    </message>
    <message>
        <source>how far away the target is</source>
        <translation>jarak ke sasaran</translation>
    </message>
    <message>
        <source>pixels a tick, up to 100; below 0 is backwards</source>
        <translation>piksel per tik, paling banyak 100; di bawah 0 berarti mundur</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Melesat</translation>
    </message>
    <message>
        <source>Soft landing</source>
        <translation>Rem halus</translation>
    </message>
    <message>
        <source>Cha-cha</source>
        <translation>Maju mundur</translation>
    </message>
    <message>
        <source>the x of the segment&apos;s start</source>
        <translation>x pangkal ruas</translation>
    </message>
    <message>
        <source>the y of the segment&apos;s start</source>
        <translation>y pangkal ruas</translation>
    </message>
    <message>
        <source>the x of its goal, where the one ahead starts</source>
        <translation>x tujuannya, yaitu pangkal ruas di depannya</translation>
    </message>
    <message>
        <source>the y of its goal</source>
        <translation>y tujuannya</translation>
    </message>
    <message>
        <source>the angle of the segment ahead</source>
        <translation>sudut ruas di depannya</translation>
    </message>
    <message>
        <source>its number; the neck is 1</source>
        <translation>nomornya; leher bernomor 1</translation>
    </message>
    <message>
        <source>the segment&apos;s new angle</source>
        <translation>sudut baru ruas</translation>
    </message>
    <message>
        <source>Wavy</source>
        <translation>Berombak</translation>
    </message>
    <message>
        <source>Stiff</source>
        <translation>Kaku</translation>
    </message>
    <message>
        <source>Curly tail</source>
        <translation>Ekor ikal</translation>
    </message>
    <message>
        <source>the apple&apos;s x</source>
        <translation>x apel</translation>
    </message>
    <message>
        <source>the apple&apos;s y</source>
        <translation>y apel</translation>
    </message>
    <message>
        <source>the x of the head&apos;s end, or of the nearest joint</source>
        <translation>x ujung kepala, atau x sendi terdekat</translation>
    </message>
    <message>
        <source>the y of that point</source>
        <translation>y titik itu</translation>
    </message>
    <message>
        <source>the apple&apos;s radius</source>
        <translation>jari-jari apel</translation>
    </message>
    <message>
        <source>1 for the head, and 0 for the body</source>
        <translation>1 untuk kepala, dan 0 untuk badan</translation>
    </message>
    <message>
        <source>the life that the apple has left</source>
        <translation>sisa umur apel</translation>
    </message>
    <message>
        <source>the head&apos;s angle</source>
        <translation>sudut kepala</translation>
    </message>
    <message>
        <source>whether the apple is eaten</source>
        <translation>apakah apelnya dimakan</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Sonar</translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation>Lampu sorot</translation>
    </message>
    <message>
        <source>the segments that it has</source>
        <translation>jumlah ruasnya sekarang</translation>
    </message>
    <message>
        <source>the growth per apple</source>
        <translation>tambahan ruas per apel</translation>
    </message>
    <message>
        <source>the apples eaten in this tick, at least 1</source>
        <translation>apel yang dimakan pada tik ini, paling sedikit 1</translation>
    </message>
    <message>
        <source>the segments after the meal, from 2 to 5000</source>
        <translation>jumlah ruas setelah makan, dari 2 sampai 5000</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Berlipat dua</translation>
    </message>
    <message>
        <source>Lottery</source>
        <translation>Undian</translation>
    </message>
    <message>
        <source>Diet</source>
        <translation>Diet</translation>
    </message>
    <message>
        <source>Lead the snake to the apples with the mouse or a finger. Keep clear of the wall and of your own body.</source>
        <translation>Tuntun ular ke apel dengan tetikus atau jari. Hindari dinding dan badanmu sendiri.</translation>
    </message>
    <message>
        <source>Click or tap to play</source>
        <translation>Klik atau ketuk untuk main</translation>
    </message>
    <message>
        <source>A segment starts at (x₀, y₀) = ({S_x}, {S_y}), is L = {L} long and has the angle θ = {θ:4} rad, so cos θ = {cos} and sin θ = {sin}. Where is its end? Use x = {=x} and y = {=y}, to one decimal.</source>
        <translation>Sebuah ruas berpangkal di (x₀, y₀) = ({S_x}, {S_y}), panjangnya L = {L}, dan sudutnya θ = {θ:4} rad, sehingga cos θ = {cos} dan sin θ = {sin}. Di mana ujungnya? Pakai x = {=x} dan y = {=y}, sampai satu desimal.</translation>
    </message>
    <message>
        <source>From the head&apos;s start to the target, dx = {dx} and dy = {dy}. The head has arrived once neither is further from 0 than L = {L}.</source>
        <translation>Dari pangkal kepala ke sasaran, dx = {dx} dan dy = {dy}. Kepala dianggap tiba jika besar keduanya tidak melebihi L = {L}.</translation>
    </message>
    <message>
        <source>A snake has {n_1} segments and no points. Its body eats an apple of life h = {h}, worth {=P}, where halves go up. Its head eats one as it ages from {before} to {whole}, worth all that is left. Each apple adds {g} segments. What are the score and the number of segments now?</source>
        <translation>Ular punya {n_1} ruas dan skor 0. Badannya memakan apel bersisa umur h = {h}, senilai {=P}; setengah dibulatkan ke atas. Kepalanya memakan apel yang umurnya baru turun dari {before} ke {whole}, senilai seluruh sisanya. Tiap apel menambah {g} ruas. Berapa skor dan jumlah ruasnya sekarang?</translation>
    </message>
    <message>
        <source>Click or drag to lead the snake, or hold the arrow keys.</source>
        <translation>Klik atau seret untuk menuntun ular, atau tahan tombol panah.</translation>
    </message>
    <message>
        <source>The apples</source>
        <translation>Apel</translation>
    </message>
    <message>
        <source>Your own picture of an apple</source>
        <translation>Gambar apel buatanmu</translation>
    </message>
    <message>
        <source>Your picture is drawn {w} px wide, with its centre at {centre}.</source>
        <translation>Gambarmu dipasang selebar {w} px, dengan pusat di {centre}.</translation>
    </message>
</context>
<context>
    <name>SpriteEditor</name>
    <message>
        <source>Draw</source>
        <translation>Menggambar</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Pensil</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Penghapus</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Isi</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipet</translation>
    </message>
    <message>
        <source>Takes the colour of a pixel</source>
        <translation>Mengambil warna sebuah piksel</translation>
    </message>
    <message>
        <source>The frame. Arrows move, and Space draws.</source>
        <translation>Frame. Panah untuk berpindah, Spasi untuk menggambar.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Jumlah frame</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Adds an empty frame</source>
        <translation>Menambah frame kosong</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Adds a copy of this frame</source>
        <translation>Menambah salinan frame ini</translation>
    </message>
    <message>
        <source>Move the frame earlier</source>
        <translation>Geser frame ke kiri</translation>
    </message>
    <message>
        <source>Move the frame later</source>
        <translation>Geser frame ke kanan</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Deletes this frame</source>
        <translation>Menghapus frame ini</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>Onion skin</translation>
    </message>
    <message>
        <source>Shows the frame before, faintly</source>
        <translation>Menampilkan frame sebelumnya secara samar</translation>
    </message>
    <message>
        <source>Start blank</source>
        <translation>Mulai kosong</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulang</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Colour, as #RRGGBB</source>
        <translation>Warna, dalam bentuk #RRGGBB</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Replaying the scene…</source>
        <translation>Memutar ulang adegan…</translation>
    </message>
    <message>
        <source>That does not happen here. Play, and make it happen.</source>
        <translation>Itu tidak terjadi di sini. Mainkan, dan buat itu terjadi.</translation>
    </message>
    <message>
        <source>Work the covered result out. Then click it, or press H.</source>
        <translation>Hitung dulu hasil yang ditutup. Lalu klik, atau tekan H.</translation>
    </message>
    <message>
        <source>Answer with the sliders.</source>
        <translation>Jawab dengan penggeser.</translation>
    </message>
    <message>
        <source>Give your answer on this figure.</source>
        <translation>Jawab langsung pada gambar ini.</translation>
    </message>
    <message>
        <source>Give your answer under the question.</source>
        <translation>Tulis jawabanmu di bawah soal.</translation>
    </message>
</context>
<context>
    <name>StudentDialog</name>
    <message>
        <source>Who is working?</source>
        <translation>Siapa yang sedang belajar?</translation>
    </message>
    <message>
        <source>Each name keeps its own scenes, progress and homework on this computer.</source>
        <translation>Setiap nama punya adegan, kemajuan, dan PR sendiri di komputer ini.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nama lengkap</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Kelas</translation>
    </message>
    <message>
        <source>Number in the list</source>
        <translation>Nomor absen</translation>
    </message>
    <message>
        <source>The work done so far is mine</source>
        <translation>Pekerjaan yang sudah ada ini milikku</translation>
    </message>
</context>
<context>
    <name>TaskEditor</name>
    <message>
        <source>What the stop asks</source>
        <translation>Jenis soal di perhentian ini</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>Yang mana</translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation>Pilihan jawaban, satu per baris</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>Pilihan yang benar</translation>
    </message>
    <message>
        <source>The right number</source>
        <translation>Angka yang benar</translation>
    </message>
    <message>
        <source>How far off it may be</source>
        <translation>Selisih yang masih diterima</translation>
    </message>
    <message>
        <source>± 0</source>
        <translation>± 0</translation>
    </message>
    <message>
        <source>A good answer, for the key</source>
        <translation>Contoh jawaban, untuk kunci</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poin</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Your art</source>
        <translation>Gambarmu</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Lapisan</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Place in the run</source>
        <translation>Posisi dalam rekaman</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>To the first tick</source>
        <translation>Ke tik pertama</translation>
    </message>
    <message>
        <source>Over: the next operation</source>
        <translation>Lompati: operasi berikutnya</translation>
    </message>
    <message>
        <source>The previous operation</source>
        <translation>Operasi sebelumnya</translation>
    </message>
    <message>
        <source>Out: finish this operation or tick</source>
        <translation>Keluar: selesaikan operasi atau tik ini</translation>
    </message>
    <message>
        <source>Run to the next event</source>
        <translation>Ke peristiwa berikutnya</translation>
    </message>
    <message>
        <source>Run to the previous event</source>
        <translation>Ke peristiwa sebelumnya</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Pulihkan bawaan</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Gerak lambat</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Previous tick</source>
        <translation>Tik sebelumnya</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Langkah berikutnya</translation>
    </message>
    <message>
        <source>Next tick</source>
        <translation>Tik berikutnya</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Telusuri</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Satu langkah</translation>
    </message>
    <message>
        <source>The next new kind of step</source>
        <translation>Jenis langkah baru berikutnya</translation>
    </message>
    <message>
        <source>The previous new kind of step</source>
        <translation>Jenis langkah baru sebelumnya</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Light</source>
        <translation>Terang</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kontras tinggi</translation>
    </message>
</context>
<context>
    <name>VotePanel</name>
    <message>
        <source>Count the hands for each choice.</source>
        <translation>Hitung siswa yang mengangkat tangan untuk tiap pilihan.</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>Tampilkan jawabannya</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>stop {number}</source>
        <translation>perhentian {number}</translation>
    </message>
    <message>
        <source>{minutes} min. Goal: {goal}
Usual mistake: {mistake}</source>
        <translation>{minutes} menit. Tujuan: {goal}
Kesalahan umum: {mistake}</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Panduan</translation>
    </message>
    <message>
        <source>Save the walkthrough</source>
        <translation>Simpan panduan</translation>
    </message>
    <message>
        <source>The walkthrough has changes that are not saved.</source>
        <translation>Ada perubahan pada panduan yang belum disimpan.</translation>
    </message>
    <message>
        <source>{lesson}. Page Down starts the walkthrough; Esc leaves.</source>
        <translation>{lesson}. Page Down memulai panduan; Esc untuk keluar.</translation>
    </message>
    <message>
        <source>Save the lesson plan</source>
        <translation>Simpan rencana pembelajaran</translation>
    </message>
    <message>
        <source>That was the last stop. Now it is your turn: try the exercises.</source>
        <translation>Itu perhentian terakhir. Sekarang giliranmu: coba latihannya.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Pixelaula stopped before a walkthrough was saved.

“{title}”
Stops: {stops}</source>
        <translation>Pixelaula tertutup sebelum panduan ini sempat disimpan.

“{title}”
Perhentian: {stops}</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Tanyakan lain kali</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Tampilkan</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Akhiri presentasi</translation>
    </message>
    <message>
        <source>Close the walkthrough</source>
        <translation>Tutup panduan</translation>
    </message>
    <message>
        <source>Press “{number} / {count}” to go back to this stop.</source>
        <translation>Tekan “{number} / {count}” untuk kembali ke perhentian ini.</translation>
    </message>
</context>
<context>
    <name>WalkthroughEditor</name>
    <message>
        <source>Title of the walkthrough</source>
        <translation>Judul panduan</translation>
    </message>
    <message>
        <source>Add the canvas as a stop</source>
        <translation>Jadikan kanvas ini perhentian</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Perhentian</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Naikkan</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Turunkan</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>Hapus perhentian</translation>
    </message>
    <message>
        <source>Use this canvas</source>
        <translation>Pakai kanvas ini</translation>
    </message>
    <message>
        <source>Put the canvas as it is now in place of this stop&apos;s</source>
        <translation>Ganti kanvas perhentian ini dengan kanvas yang sekarang</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Keterangan</translation>
    </message>
    <message>
        <source>The class predicts here</source>
        <translation>Di sini kelas menebak</translation>
    </message>
    <message>
        <source>Goal (for your notes)</source>
        <translation>Tujuan (untuk catatanmu)</translation>
    </message>
    <message>
        <source>Usual mistake (for your notes)</source>
        <translation>Kesalahan umum (untuk catatanmu)</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Menit</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulang</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Give it as homework…</source>
        <translation>Bagikan sebagai PR…</translation>
    </message>
    <message>
        <source>Save the copy for students, which has no answers or notes</source>
        <translation>Simpan salinan untuk siswa, tanpa kunci jawaban dan catatan</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>&amp;Save the walkthrough</source>
        <translation>&amp;Simpan panduan</translation>
    </message>
    <message>
        <source>&amp;Save the scene…</source>
        <translation>&amp;Simpan adegan…</translation>
    </message>
    <message>
        <source>Your work is not being kept. Use File ▸ Save before you close the window. {cause}</source>
        <translation>Karyamu tidak tersimpan otomatis. Pakai Berkas ▸ Simpan sebelum menutup jendela. {cause}</translation>
    </message>
    <message>
        <source>Your latest work could not be kept, so closing would lose it. To save it elsewhere, cancel and use File ▸ Save.

{cause}</source>
        <translation>Karya terakhirmu gagal disimpan, dan akan hilang kalau jendela ditutup. Untuk menyimpannya di tempat lain, pilih Batal, lalu Berkas ▸ Simpan.

{cause}</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Tetap tutup</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>Work</name>
    <message>
        <source>Your scene</source>
        <translation>Adeganmu</translation>
    </message>
    <message>
        <source>Made in an example</source>
        <translation>Dibuat di contoh</translation>
    </message>
    <message>
        <source>Looking for earlier work…</source>
        <translation>Mencari karya sebelumnya…</translation>
    </message>
    <message>
        <source>Nothing has been made in this lesson yet. What you make is kept by itself, and will be listed here.</source>
        <translation>Belum ada karya di pelajaran ini. Apa pun yang kamu buat tersimpan otomatis dan akan muncul di sini.</translation>
    </message>
    <message>
        <source>Earlier work…</source>
        <translation>Karya sebelumnya…</translation>
    </message>
    <message>
        <source>Begin afresh</source>
        <translation>Mulai dari nol</translation>
    </message>
    <message>
        <source>Keep as my scene</source>
        <translation>Jadikan adeganku</translation>
    </message>
    <message>
        <source>Back to my scene</source>
        <translation>Kembali ke adeganku</translation>
    </message>
    <message>
        <source>This is your work from last time.</source>
        <translation>Ini karyamu yang terakhir.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ke sana</translation>
    </message>
    <message>
        <source>Ctrl+Z brings back what you had made.</source>
        <translation>Ctrl+Z mengembalikan hasil karyamu.</translation>
    </message>
    <message>
        <source>More of your work lies later in time.</source>
        <translation>Sebagian karyamu ada di waktu sesudah ini.</translation>
    </message>
    <message>
        <source>My scene</source>
        <translation>Adeganku</translation>
    </message>
    <message>
        <source>What you made there is kept, in File ▸ Earlier work.</source>
        <translation>Buatanmu tadi tersimpan di Berkas ▸ Karya sebelumnya.</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Lembar kerja</translation>
    </message>
    <message>
        <source>Each variant is one page, ready for a black-and-white copier. The answer key is saved beside them, in a file of its own.</source>
        <translation>Tiap varian satu halaman, siap difotokopi hitam putih. Kunci jawaban disimpan di folder yang sama, dalam berkas tersendiri.</translation>
    </message>
    <message>
        <source>Four variants</source>
        <translation>Empat varian</translation>
    </message>
    <message>
        <source>One for each student:</source>
        <translation>Satu untuk tiap siswa:</translation>
    </message>
    <message>
        <source>Number of students</source>
        <translation>Jumlah siswa</translation>
    </message>
    <message>
        <source>Set number:</source>
        <translation>Nomor paket:</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Nomor paket</translation>
    </message>
    <message>
        <source>Another number gives other questions. They are not the ones that the Exercises tab shows.</source>
        <translation>Nomor lain memberi soal lain. Soalnya berbeda dari yang muncul di tab Latihan.</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>Kertas:</translation>
    </message>
</context>
</TS>
