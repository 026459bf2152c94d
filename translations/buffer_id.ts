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
    <message>
        <source>Take one channel at a time. For red: {working}.</source>
        <translation>Kerjakan kanal demi kanal. Untuk merah: {working}.</translation>
    </message>
    <message>
        <source>An opaque pixel has the colour p = {p}. Smoke of colour c = {c} is painted over it with alpha a = {a}. Each channel becomes c·a + p·(1 − a). What is the new colour?</source>
        <translation>Sebuah piksel pekat berwarna p = {p}. Asap berwarna c = {c} ditumpangkan dengan alfa a = {a}. Setiap kanal menjadi c·a + p·(1 − a). Apa warna barunya?</translation>
    </message>
    <message>
        <source>{c}·{a} + {p}·{rest} = {result}</source>
        <translation>{c}·{a} + {p}·{rest} = {result}</translation>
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
        <source>An opaque pixel has the colour p = {p}. Light of colour c = {c} is added with alpha a = {a}. Each channel becomes p + c·a, as far as a byte can hold. What is the new colour?</source>
        <translation>Sebuah piksel pekat berwarna p = {p}. Cahaya berwarna c = {c} ditambahkan dengan alfa a = {a}. Setiap kanal menjadi p + c·a, sebatas yang muat dalam satu bita. Apa warna barunya?</translation>
    </message>
    <message>
        <source>min(255; {p} + {c}·{a}) = {result}</source>
        <translation>min(255; {p} + {c}·{a}) = {result}</translation>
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
        <source>A buffer is {w} pixels wide and {h} high, with 4 bytes a pixel. What is the index i = y·w + x of pixel ({x}, {y}), and how many bytes come before it?</source>
        <translation>Sebuah buffer lebarnya {w} piksel dan tingginya {h}, dengan 4 bita per piksel. Berapa indeks i = y·w + x untuk piksel ({x}, {y}), dan ada berapa bita sebelum piksel itu?</translation>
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
        <source>i = {y}·{w} + {x} = {i}; 4·{i} = {byte} bytes</source>
        <translation>i = {y}·{w} + {x} = {i}; 4·{i} = {byte} bita</translation>
    </message>
    <message>
        <source>This buffer is w = {w} pixels wide, and pixel (x, y) has the index y·w + x. Paint the pixel whose index is {i}.</source>
        <translation>Lebar buffer ini w = {w} piksel, dan indeks piksel (x, y) adalah y·w + x. Warnai piksel yang indeksnya {i}.</translation>
    </message>
    <message>
        <source>You counted from 1. The first pixel has the index 0.</source>
        <translation>Kamu menghitung dari 1. Indeks piksel pertama adalah 0.</translation>
    </message>
    <message>
        <source>You counted down the columns. Memory runs along the rows.</source>
        <translation>Kamu menghitung menuruni kolom. Memori berjalan sepanjang baris.</translation>
    </message>
    <message>
        <source>Divide {i} by {w}. The whole part is y, and the remainder is x.</source>
        <translation>Bagi {i} dengan {w}. Hasil baginya y, dan sisanya x.</translation>
    </message>
    <message>
        <source>{i} = {y}·{w} + {x}, so it is pixel ({x}, {y})</source>
        <translation>{i} = {y}·{w} + {x}, jadi pikselnya ({x}, {y})</translation>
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
        <source>A disc of radius r = {r} is drawn at ({px}, {py}). Round its centre to a whole pixel, then paint every pixel whose offset from it has dx² + dy² ≤ r².</source>
        <translation>Cakram berjari-jari r = {r} digambar di ({px}, {py}). Bulatkan pusatnya ke piksel utuh, lalu warnai setiap piksel yang selisihnya dari pusat memenuhi dx² + dy² ≤ r².</translation>
    </message>
    <message>
        <source>The centre is ({cx}, {cy}) and r² = {r²}. Work out one quarter, then mirror it.</source>
        <translation>Pusatnya ({cx}, {cy}) dan r² = {r²}. Kerjakan seperempatnya, lalu cerminkan.</translation>
    </message>
    <message>
        <source>Centre ({cx}, {cy}); dx² + dy² ≤ {r²} holds for {count} pixels</source>
        <translation>Pusat ({cx}, {cy}); dx² + dy² ≤ {r²} berlaku untuk {count} piksel</translation>
    </message>
    <message>
        <source>This row of a dither disc starts at its centre; r = {r} and a = {a}. Under each pixel is its threshold t. Paint the pixels whose density (1 − dx/r)·a is more than t.</source>
        <translation>Baris cakram dither ini dimulai dari pusatnya; r = {r} dan a = {a}. Di bawah tiap piksel tertulis ambangnya, t. Warnai piksel yang kepadatannya, (1 − dx/r)·a, lebih besar daripada t.</translation>
    </message>
    <message>
        <source>You painted the opposite pixels. The density must be more than the threshold.</source>
        <translation>Kamu mewarnai kebalikannya. Kepadatan harus lebih besar daripada ambang.</translation>
    </message>
    <message>
        <source>You used dx/r instead of 1 − dx/r. The glow is densest at its centre.</source>
        <translation>Kamu memakai dx/r, bukan 1 − dx/r. Pendar paling padat di pusatnya.</translation>
    </message>
    <message>
        <source>The density starts at {a}, and falls by the same amount at each pixel.</source>
        <translation>Kepadatan dimulai dari {a}, lalu turun sama banyak di setiap piksel.</translation>
    </message>
    <message>
        <source>Densities: {list}</source>
        <translation>Kepadatan: {list}</translation>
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
</TS>
