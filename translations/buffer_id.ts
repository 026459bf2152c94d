<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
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
        <source>Clear</source>
        <translation>Hapus</translation>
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
        <source>The position ({px}, {py}) rounds to pixel ({x}, {y}), whose index is {y}·{w} + {x} = {i}.</source>
        <translation>Posisi ({px}, {py}) dibulatkan menjadi piksel ({x}, {y}), yang indeksnya {y}·{w} + {x} = {i}.</translation>
    </message>
    <message>
        <source>Draw the smooth version, to compare</source>
        <translation>Gambar versi halusnya sebagai pembanding</translation>
    </message>
    <message>
        <source>To compare, the same shape of radius {r} is drawn smoothly at ({cx}, {cy}): its pixels are partly transparent.</source>
        <translation>Sebagai pembanding, bentuk yang sama dengan jari-jari {r} digambar halus di ({cx}, {cy}): pikselnya tembus pandang sebagian.</translation>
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
</context>
</TS>
