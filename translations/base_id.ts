<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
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
        <source>the picture would replace the scene; choose another name</source>
        <translation>gambar itu akan menimpa adegannya; pilih nama lain</translation>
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
        <source>Enlarges the picture N times.</source>
        <translation>Memperbesar gambar N kali.</translation>
    </message>
    <message>
        <source>Runs N ticks, not the scene&apos;s own number.</source>
        <translation>Menjalankan N tik, bukan jumlah dalam adegan.</translation>
    </message>
    <message>
        <source>Stops after step K of the last tick, and explains it.</source>
        <translation>Berhenti setelah langkah K pada tik terakhir, lalu menjelaskannya.</translation>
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
</context>
<context>
    <name>Raster</name>
    <message>
        <source>Draw a disc: test each pixel of its square</source>
        <translation>Gambar cakram: uji tiap piksel di perseginya</translation>
    </message>
    <message>
        <source>A disc of radius {r} and alpha {a} starts at ({cx}, {cy}). Each pixel of the square around it will be tested.</source>
        <translation>Cakram berjari-jari {r} dengan alfa {a} mulai digambar di ({cx}, {cy}). Setiap piksel pada persegi di sekelilingnya akan diuji.</translation>
    </message>
    <message>
        <source>If dx² + dy² ≤ r², it is inside</source>
        <translation>Jika dx² + dy² ≤ r², piksel di dalam</translation>
    </message>
    <message>
        <source>If dx² + dy² &gt; r², leave it</source>
        <translation>Jika dx² + dy² &gt; r², biarkan</translation>
    </message>
    <message>
        <source>Draw a dither disc: test each pixel of its square</source>
        <translation>Gambar cakram dither: uji tiap piksel di perseginya</translation>
    </message>
    <message>
        <source>A dither disc of radius {r} and alpha {a} starts at ({cx}, {cy}). The farther out, the fewer pixels it keeps.</source>
        <translation>Cakram dither berjari-jari {r} dengan alfa {a} mulai digambar di ({cx}, {cy}). Makin ke tepi, makin sedikit piksel yang dipakai.</translation>
    </message>
    <message>
        <source>If the density beats the threshold, keep it</source>
        <translation>Jika kerapatan melampaui ambang, pakai</translation>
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
        <source>The colour is opaque, so pixel ({x}, {y}) simply becomes {result}.</source>
        <translation>Warnanya pekat, jadi piksel ({x}, {y}) langsung menjadi {result}.</translation>
    </message>
    <message>
        <source>Over: mix with what is there</source>
        <translation>Tumpang: campur dengan yang sudah ada</translation>
    </message>
    <message>
        <source>Over: pixel ({x}, {y}) goes from {ground} to {result}. Its red is ({c}·{a:3} + {p}·{pa:3}·(1 − {a:3})) / {A:3} ≈ {red}.</source>
        <translation>Tumpang: piksel ({x}, {y}) berubah dari {ground} menjadi {result}. Merahnya ({c}·{a:3} + {p}·{pa:3}·(1 − {a:3})) / {A:3} ≈ {red}.</translation>
    </message>
    <message>
        <source>Additive: add the light</source>
        <translation>Aditif: tambahkan cahayanya</translation>
    </message>
    <message>
        <source>Additive: pixel ({x}, {y}) goes from {ground} to {result}. Its red is min(255; {p}·{pa:3} + {c}·{a:3}) / {A:3} ≈ {red}.</source>
        <translation>Aditif: piksel ({x}, {y}) berubah dari {ground} menjadi {result}. Merahnya min(255; {p}·{pa:3} + {c}·{a:3}) / {A:3} ≈ {red}.</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) is inside the disc: ({dx})² + ({dy})² = {sum} is not more than r² = {r²}.</source>
        <translation>Piksel ({x}, {y}) ada di dalam cakram: ({dx})² + ({dy})² = {sum} tidak melebihi r² = {r²}.</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) is outside the disc: ({dx})² + ({dy})² = {sum} is more than r² = {r²}.</source>
        <translation>Piksel ({x}, {y}) ada di luar cakram: ({dx})² + ({dy})² = {sum} melebihi r² = {r²}.</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) is kept: its density (1 − {d:3})·{a} = {density:3} beats the Bayer threshold {bayer:3}.</source>
        <translation>Piksel ({x}, {y}) dipakai: kerapatannya (1 − {d:3})·{a} = {density:3} melampaui ambang Bayer {bayer:3}.</translation>
    </message>
    <message>
        <source>Pixel ({x}, {y}) is left alone: its density (1 − {d:3})·{a} = {density:3} does not beat the Bayer threshold {bayer:3}.</source>
        <translation>Piksel ({x}, {y}) dibiarkan: kerapatannya (1 − {d:3})·{a} = {density:3} tidak melampaui ambang Bayer {bayer:3}.</translation>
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
    <name>Walkthrough</name>
    <message>
        <source>stop {number}</source>
        <translation>perhentian {number}</translation>
    </message>
</context>
</TS>
