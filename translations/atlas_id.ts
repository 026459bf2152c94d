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
        <source>There is no picture to take.</source>
        <translation>Tidak ada gambar yang bisa diambil.</translation>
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
        <source>Replace</source>
        <translation>Timpa</translation>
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
        <translation>Alfa lunak (piksel: {count})</translation>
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
        <translation>Rembesan alfa</translation>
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
        <source>the atlas must have one picture; pack it without Multipack</source>
        <translation>atlas harus memakai satu gambar; kemas ulang tanpa Multipack</translation>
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
</context>
<context>
    <name>SheetCommand</name>
    <message>
        <source>no lesson has a walker to bake; give an INPUT</source>
        <translation>tidak ada pelajaran yang memiliki tokoh pejalan; berikan INPUT</translation>
    </message>
    <message>
        <source>--{name} needs --grid</source>
        <translation>--{name} memerlukan --grid</translation>
    </message>
    <message>
        <source>--grid is “{value}”, but must be a frame&apos;s width and height, such as 32x32</source>
        <translation>--grid bernilai “{value}”, padahal harus berupa lebar dan tinggi frame, misalnya 32x32</translation>
    </message>
    <message>
        <source>--{name} needs a picture as INPUT</source>
        <translation>--{name} memerlukan gambar sebagai INPUT</translation>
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
        <source>Makes a sprite sheet from an atlas&apos;s JSON, a picture, or the walker.</source>
        <translation>Membuat sprite sheet dari JSON atlas, gambar, atau tokoh pejalan.</translation>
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
        <source>Cuts the picture into frames of this size.</source>
        <translation>Memotong gambar menjadi frame seukuran ini.</translation>
    </message>
    <message>
        <source>With --grid: pixels before the first frame.</source>
        <translation>Dengan --grid: piksel sebelum frame pertama.</translation>
    </message>
    <message>
        <source>With --grid: pixels between frames.</source>
        <translation>Dengan --grid: piksel di antara frame.</translation>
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
        <translation>Memberi piksel transparan warna pekat yang terdekat.</translation>
    </message>
</context>
</TS>
