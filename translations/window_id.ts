<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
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
        <source>Gathering the frames…</source>
        <translation>Mengumpulkan frame…</translation>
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
</context>
<context>
    <name>Code</name>
    <message>
        <source>Press “Step through” to follow these lines one at a time.</source>
        <translation>Tekan “Telusuri” untuk mengikuti baris-baris ini satu per satu.</translation>
    </message>
    <message>
        <source>Tick {tick}</source>
        <translation>Tik {tick}</translation>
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
</context>
<context>
    <name>Files</name>
    <message>
        <source>Scenes and walkthroughs</source>
        <translation>Adegan dan panduan</translation>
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
</context>
<context>
    <name>FormulaCard</name>
    <message>
        <source>Cover the result</source>
        <translation>Tutupi hasilnya</translation>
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
        <source>Pixelaula {version} teaches how 2D games draw and move.

Its articles and translations were written by a language model, and have not yet been reviewed by native speakers.

It uses Qt {qt} and Highway.</source>
        <translation>Pixelaula {version} mengajarkan cara gim 2D menggambar dan bergerak.

Artikel dan terjemahannya ditulis oleh model bahasa, dan belum diperiksa oleh penutur asli.

Program ini memakai Qt {qt} dan Highway.</translation>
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
        <translation>Ikuti pelajaran ini tahap demi tahap</translation>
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
        <translation>Periksa…</translation>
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
        <source>Lesson plan (PDF)…</source>
        <translation>Rencana pembelajaran (PDF)…</translation>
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
    <name>Player</name>
    <message>
        <source>Replaying the scene…</source>
        <translation>Memutar ulang adegan…</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Back to my scene</source>
        <translation>Kembali ke adeganku</translation>
    </message>
    <message>
        <source>Nothing else happens in that direction. Play, and make something happen.</source>
        <translation>Tidak ada peristiwa lain ke arah itu. Putar, lalu buat sesuatu terjadi.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Race</source>
        <translation>Adu cepat</translation>
    </message>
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
        <source>Back to the run before</source>
        <translation>Kembali ke rekaman sebelumnya</translation>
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
    <name>Walkthrough</name>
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
        <source>Pixelaula stopped before a walkthrough was saved. Your work is safe.</source>
        <translation>Pixelaula berhenti sebelum sebuah panduan disimpan. Pekerjaanmu aman.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>A crash would lose your changes, because no safety copy can be kept. {cause}</source>
        <translation>Perubahanmu akan hilang jika program terhenti, karena salinan cadangan tidak dapat dibuat. {cause}</translation>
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
</context>
</TS>
