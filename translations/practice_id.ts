<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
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
        <translation>F5 memulai presentasi. Page Down dan Page Up, atau remot presentasi, memindahkan perhentian; B mengosongkan layar. Sisa jam pelajaran diisi latihan atau lembar kerja.</translation>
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
        <source>Solved after “Show me”</source>
        <translation>Benar setelah “Tunjukkan”</translation>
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
        <source>The worksheets, one page for each variant.</source>
        <translation>Lembar kerjanya, satu halaman untuk tiap varian.</translation>
    </message>
    <message>
        <source>Also writes the answer key.</source>
        <translation>Juga membuat kunci jawaban.</translation>
    </message>
    <message>
        <source>How many different pages; 4 if left out.</source>
        <translation>Banyaknya halaman yang berbeda; 4 jika tidak diisi.</translation>
    </message>
    <message>
        <source>The set number. The same number gives the same questions.</source>
        <translation>Nomor paket. Nomor yang sama memberi soal yang sama.</translation>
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
        <source>Cells to shade: {count}</source>
        <translation>Sel yang diarsir: {count}</translation>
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
        <source>Clear the results of every lesson on this computer, for the next student? This cannot be undone.</source>
        <translation>Hapus hasil semua pelajaran di komputer ini untuk siswa berikutnya? Ini tidak dapat dibatalkan.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Click to paint or erase, or use the arrows and Space.</source>
        <translation>Klik untuk mewarnai atau menghapus, atau pakai tombol panah dan Spasi.</translation>
    </message>
    <message>
        <source>Click or drag, or use the arrows and Space.
Placed: {placed} of {wanted} · {at}</source>
        <translation>Klik atau seret, atau pakai tombol panah dan Spasi.
Terpasang: {placed} dari {wanted} · {at}</translation>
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
        <source>Replace</source>
        <translation>Timpa</translation>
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
        <source>Saved</source>
        <translation>Tersimpan</translation>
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
        <source>Points to mark: {count}</source>
        <translation>Titik yang ditandai: {count}</translation>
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
        <source>Another number gives other questions.</source>
        <translation>Nomor lain memberi soal lain.</translation>
    </message>
</context>
</TS>
