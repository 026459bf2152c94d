<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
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
