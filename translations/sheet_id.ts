<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Sheet</name>
    <message>
        <source>Start an empty atlas</source>
        <translation>Siapkan atlas kosong</translation>
    </message>
    <message>
        <source>The atlas is baked once for these settings. It starts as {w}×{h} transparent pixels, with room for every frame ({F} in all).</source>
        <translation>Atlas dibuat sekali saja untuk pengaturan ini. Awalnya {w}×{h} piksel transparan, dengan tempat untuk setiap frame (semuanya {F}).</translation>
    </message>
    <message>
        <source>Place the frame in the atlas</source>
        <translation>Tempatkan frame di atlas</translation>
    </message>
    <message>
        <source>Frame {i} is copied, unscaled, to the {w}×{h} rectangle at ({x}, {y}). The padding keeps it apart from its neighbours.</source>
        <translation>Frame {i} disalin tanpa diskalakan ke persegi panjang {w}×{h} di ({x}, {y}). Padding memisahkannya dari tetangganya.</translation>
    </message>
    <message>
        <source>Get the atlas ready to save</source>
        <translation>Siapkan atlas untuk disimpan</translation>
    </message>
    <message>
        <source>The frames are in place. What is done to these {w}×{h} pixels now decides how clean they look in a game.</source>
        <translation>Frame sudah di tempatnya. Perlakuan pada {w}×{h} piksel ini menentukan seberapa bersih tampilannya di dalam gim.</translation>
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
        <source>Transparent pixels now hold (255, 255, 255) with alpha 0. That white is unseen until a filter mixes it in.</source>
        <translation>Piksel transparan kini berisi (255, 255, 255) dengan alfa 0. Putih itu tak terlihat sampai sebuah filter mencampurnya.</translation>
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
        <source>At quality {q} the JPEG takes {n} bytes. The transparency is gone, and each 8×8 block is only roughly right.</source>
        <translation>Pada kualitas {q}, JPEG berukuran {n} bita. Transparansinya hilang, dan tiap blok 8×8 hanya mirip dengan aslinya.</translation>
    </message>
    <message>
        <source>Count the colours</source>
        <translation>Hitung warna</translation>
    </message>
    <message>
        <source>The number of different colours is {n}, against a budget of {B}.</source>
        <translation>Banyaknya warna yang berbeda adalah {n}, sedangkan jatahnya {B}.</translation>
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
        <source>Where the frame&apos;s left edge goes</source>
        <translation>Letak tepi kiri frame</translation>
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
        <source>Where the CSS animation must end</source>
        <translation>Titik akhir animasi CSS</translation>
    </message>
    <message>
        <source>Pose the stick figure</source>
        <translation>Atur pose tokoh lidi</translation>
    </message>
    <message>
        <source>Frame {i} of {F} shows the walk at the angle 2π·{i}/{F} = {φ} radians. That angle places the feet and the hands.</source>
        <translation>Frame {i} dari {F} menampilkan gerak jalan pada sudut 2π·{i}/{F} = {φ} radian. Sudut itu menentukan letak kaki dan tangan.</translation>
    </message>
    <message>
        <source>Find a knee by the law of cosines</source>
        <translation>Cari lutut dengan aturan kosinus</translation>
    </message>
    <message>
        <source>The ankle is {d:1} from the hip, and each bone is {a:1} long. By the law of cosines, the thigh turns {α} radians forwards.</source>
        <translation>Jarak mata kaki ke pinggul {d:1}, dan panjang tiap tulang {a:1}. Menurut aturan kosinus, paha berputar {α} radian ke depan.</translation>
    </message>
    <message>
        <source>Find an elbow the same way</source>
        <translation>Cari siku dengan cara yang sama</translation>
    </message>
    <message>
        <source>The hand is {d:1} from the shoulder, and each bone is {a:1} long. By the law of cosines, the upper arm turns {α} radians backwards.</source>
        <translation>Jarak tangan ke bahu {d:1}, dan panjang tiap tulang {a:1}. Menurut aturan kosinus, lengan atas berputar {α} radian ke belakang.</translation>
    </message>
    <message>
        <source>Draw it smoothly, 4 times larger</source>
        <translation>Gambar halus, 4 kali lebih besar</translation>
    </message>
    <message>
        <source>The frame is {FR}×{FR}, but the figure is first drawn on {w}×{w} pixels. Its {n} parts go from the back to the front.</source>
        <translation>Frame berukuran {FR}×{FR}, tetapi tokoh digambar dulu pada {w}×{w} piksel. Ada {n} bagian, urut dari belakang ke depan.</translation>
    </message>
    <message>
        <source>Draw one part, with soft edges</source>
        <translation>Gambar satu bagian, bertepi halus</translation>
    </message>
    <message>
        <source>Part {k} is a round-ended line of radius {r:1}, from ({x0:0}, {y0:0}) to ({x1:0}, {y1:0}). It hides what was drawn behind it.</source>
        <translation>Bagian {k} adalah garis berujung bulat dengan jari-jari {r:1}, dari ({x0:0}, {y0:0}) ke ({x1:0}, {y1:0}). Ia menutupi gambar di belakangnya.</translation>
    </message>
    <message>
        <source>Turn each 4×4 block into one cell</source>
        <translation>Ubah tiap blok 4×4 menjadi satu sel</translation>
    </message>
    <message>
        <source>Each of the {FR}×{FR} cells looks at its 16 samples. It becomes solid if their mean coverage is at least {T}.</source>
        <translation>Tiap sel dari {FR}×{FR} sel memeriksa 16 sampelnya. Sel menjadi padat jika rata-rata cakupannya paling sedikit {T}.</translation>
    </message>
    <message>
        <source>Covered enough: solid</source>
        <translation>Cakupan cukup: padat</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has coverage {c:3}, at least {T}: it is solid, with alpha 255 and the colour of most of its samples.</source>
        <translation>Cakupan sel ({x}, {y}) adalah {c:3}, tidak kurang dari {T}: sel ini padat, dengan alfa 255 dan warna terbanyak di antara sampelnya.</translation>
    </message>
    <message>
        <source>Covered too little: empty</source>
        <translation>Cakupan kurang: kosong</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has coverage {c:3}, less than {T}: it stays empty, with alpha 0. There is nothing in between.</source>
        <translation>Cakupan sel ({x}, {y}) adalah {c:3}, kurang dari {T}: sel ini tetap kosong, dengan alfa 0. Tidak ada nilai tengah.</translation>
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
        <source>There is nothing above cell ({x}, {y}), so the light reaches it: it takes its material&apos;s lightest colour.</source>
        <translation>Di atas sel ({x}, {y}) tidak ada apa-apa, jadi cahaya mengenainya: sel ini memakai warna paling terang dari bahannya.</translation>
    </message>
    <message>
        <source>Nothing below: shade</source>
        <translation>Di bawahnya kosong: bayangan</translation>
    </message>
    <message>
        <source>There is nothing below cell ({x}, {y}), so it is an underside: it takes its material&apos;s darkest colour.</source>
        <translation>Di bawah sel ({x}, {y}) tidak ada apa-apa, jadi ini sisi bawah: sel ini memakai warna paling gelap dari bahannya.</translation>
    </message>
    <message>
        <source>Solid above and below: no change</source>
        <translation>Atas dan bawah padat: tetap</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has solid cells above and below it, so it keeps its material&apos;s own colour.</source>
        <translation>Di atas dan di bawah sel ({x}, {y}) ada sel padat, jadi sel ini tetap memakai warna dasar bahannya.</translation>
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
        <source>Cell ({x}, {y}) is empty and touches the figure on {n} of its 4 sides: it becomes outline, dark purple rather than black.</source>
        <translation>Sel ({x}, {y}) kosong dan menyentuh tokoh pada {n} dari 4 sisinya: sel ini menjadi garis tepi, ungu tua dan bukan hitam.</translation>
    </message>
    <message>
        <source>No solid neighbour: transparent</source>
        <translation>Tanpa tetangga padat: transparan</translation>
    </message>
    <message>
        <source>None of the 4 neighbours of cell ({x}, {y}) is solid, so it stays transparent.</source>
        <translation>Dari 4 tetangga sel ({x}, {y}) tidak ada yang padat, jadi sel ini tetap transparan.</translation>
    </message>
    <message>
        <source>A figure walks above its atlas of {w}×{h} pixels. It shows frame {i}, of 0 to {last}.</source>
        <translation>Seorang tokoh berjalan di atas atlasnya yang berukuran {w}×{h} piksel. Yang tampil frame {i}, dari 0 sampai {last}.</translation>
    </message>
    <message>
        <source>The atlas in the making</source>
        <translation>Atlas yang sedang dibuat</translation>
    </message>
    <message>
        <source>Frame {i}, at ({x}, {y}) of the atlas</source>
        <translation>Frame {i}, di ({x}, {y}) pada atlas</translation>
    </message>
    <message>
        <source>The palette</source>
        <translation>Palet</translation>
    </message>
    <message>
        <source>The background</source>
        <translation>Latar</translation>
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
        <source>The sprite: frame {i}, copied from ({x}, {y}) of the atlas</source>
        <translation>Sprite: frame {i}, disalin dari ({x}, {y}) pada atlas</translation>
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
        <translation>Angkatan kaki</translation>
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
        <translation>Tepi lunak</translation>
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
        <source>The clock is at {t:3} s, and the position is ({X}, {Y}). It keeps its decimals, so that slow movement is not lost.</source>
        <translation>Waktu menunjukkan {t:3} detik, dan posisinya ({X}, {Y}). Desimalnya disimpan agar gerak yang lambat tidak hilang.</translation>
    </message>
    <message>
        <source>Count the frames since the start</source>
        <translation>Hitung frame sejak awal</translation>
    </message>
    <message>
        <source>{t:3} s at {f} frames a second is {n}. Round down, divide by {F} and keep the remainder: frame {i}.</source>
        <translation>{t:3} detik kali {f} frame per detik adalah {n}. Bulatkan ke bawah, bagi dengan {F}, lalu ambil sisanya: frame {i}.</translation>
    </message>
    <message>
        <source>Or follow each frame&apos;s own duration</source>
        <translation>Atau ikuti durasi tiap frame</translation>
    </message>
    <message>
        <source>The animation is {ms:0} ms into its loop of {D} ms. Adding up the durations, that moment belongs to frame {i}.</source>
        <translation>Animasi sudah berjalan {ms:0} ms dari satu putaran {D} ms. Jika durasinya dijumlahkan, saat ini jatuh pada frame {i}.</translation>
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
        <source>The pivot ({p_x}, {p_y}) must land on the position ({X}, {Y}), so the frame&apos;s top-left corner goes to ({dx}, {dy}).</source>
        <translation>Pivot ({p_x}, {p_y}) harus jatuh di posisi ({X}, {Y}), jadi sudut kiri atas frame diletakkan di ({dx}, {dy}).</translation>
    </message>
    <message>
        <source>Opaque: copy the colour</source>
        <translation>Pekat: salin warnanya</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}). Alpha there is 255, so that colour replaces the background.</source>
        <translation>Piksel ({x}, {y}) membaca atlas di ({sx}, {sy}). Alfa di sana 255, jadi warna itu menggantikan latar.</translation>
    </message>
    <message>
        <source>Partly transparent: mix</source>
        <translation>Transparan sebagian: campur</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}) and gets alpha {A}: it is mixed with the background. This is where a halo can appear.</source>
        <translation>Piksel ({x}, {y}) membaca atlas di ({sx}, {sy}) dan mendapat alfa {A}: warnanya dicampur dengan latar. Di sinilah halo bisa muncul.</translation>
    </message>
    <message>
        <source>Transparent: leave the background</source>
        <translation>Transparan: biarkan latarnya</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}). Alpha there is 0, so the background stays.</source>
        <translation>Piksel ({x}, {y}) membaca atlas di ({sx}, {sy}). Alfa di sana 0, jadi latarnya tetap.</translation>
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
        <source>{F}·{FR} + ({F} + 1)·{P} = {W} wide; {FR} + 2·{P} = {H} high.</source>
        <translation>Lebar {F}·{FR} + ({F} + 1)·{P} = {W}; tinggi {FR} + 2·{P} = {H}.</translation>
    </message>
    <message>
        <source>This is part of an atlas with frames of FR = {FR} pixels and padding P = {P}. Frame i starts at x = P + i·(FR + P), y = P. Mark the top-left corner of frame {i}.</source>
        <translation>Ini bagian dari atlas dengan ukuran frame FR = {FR} piksel dan padding P = {P}. Frame i dimulai di x = P + i·(FR + P), y = P. Tandai sudut kiri atas frame {i}.</translation>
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
        <source>x = {P} + {i}·({FR} + {P}) = {x}; y = {P}.</source>
        <translation>x = {P} + {i}·({FR} + {P}) = {x}; y = {P}.</translation>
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
        <source>x = −{P} − {F}·({FR} + {P}) = −{end}.</source>
        <translation>x = −{P} − {F}·({FR} + {P}) = −{end}.</translation>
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
        <translation>Biarkan filter linear dan matte putih menyala: gimnya butuh filter itu, dan berkasnya memang ber-matte.</translation>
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
        <source>floor({t}·{f}) = {n}; {n} mod {F} = {i}.</source>
        <translation>floor({t}·{f}) = {n}; {n} mod {F} = {i}.</translation>
    </message>
    <message>
        <source>A walker&apos;s feet are at ({X}, {Y}). In its frame, the pivot is at ({px}, {py}). Where on the screen does the frame&apos;s top-left corner go? Use round(position) − pivot.</source>
        <translation>Kaki seorang tokoh ada di ({X}, {Y}). Di dalam frame, pivotnya di ({px}, {py}). Di mana sudut kiri atas frame diletakkan pada layar? Pakai round(posisi) − pivot.</translation>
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
        <source>dx = {rounded} − {px} = {dx}; dy = {Y} − {py} = {dy}.</source>
        <translation>dx = {rounded} − {px} = {dx}; dy = {Y} − {py} = {dy}.</translation>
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
        <translation>Satu jalur padding terlewat. Jumlah jalur selalu satu lebih banyak daripada jumlah frame.</translation>
    </message>
</context>
</TS>
