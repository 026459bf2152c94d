<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Crater</name>
    <message>
        <source>A shot lands</source>
        <translation>Tembakan mendarat</translation>
    </message>
    <message>
        <source>{weapon} at ({cx}, {cy}): radius {r}, damage {D}. First it removes cells; then their owners take the damage.</source>
        <translation>{weapon} di ({cx}, {cy}): jari-jari {r}, kerusakan {D}. Mula-mula sel dihapus, lalu pemiliknya menerima kerusakan.</translation>
    </message>
    <message>
        <source>Carve: test each cell near the centre</source>
        <translation>Lubangi: uji tiap sel di dekat pusat</translation>
    </message>
    <message>
        <source>Three sine waves bend a circle of radius {r}, with irr = {irr}. Each cell around ({cx}, {cy}) will be tested against this edge.</source>
        <translation>Tiga gelombang sinus melekukkan lingkaran berjari-jari {r}, dengan irr = {irr}. Tiap sel di sekitar ({cx}, {cy}) akan diuji terhadap tepi ini.</translation>
    </message>
    <message>
        <source>If d ≤ R, the cell goes</source>
        <translation>Jika d ≤ R, sel hilang</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) goes: its centre is {d} away, and at θ = {θ} the edge is farther out, at {R}. The wall shows, and element {n} loses a cell.</source>
        <translation>Sel ({x}, {y}) hilang: pusatnya berjarak {d}, dan pada θ = {θ} tepinya lebih jauh, yaitu {R}. Dinding terlihat, dan elemen {n} kehilangan satu sel.</translation>
    </message>
    <message>
        <source>If d &gt; R, the cell stays</source>
        <translation>Jika d &gt; R, sel tetap ada</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) stays: its centre is {d} away, but at θ = {θ} the edge reaches only {R}.</source>
        <translation>Sel ({x}, {y}) tetap ada: pusatnya berjarak {d}, padahal pada θ = {θ} tepinya hanya sampai {R}.</translation>
    </message>
    <message>
        <source>If it is already a hole, skip it</source>
        <translation>Jika sudah berlubang, lewati</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is already a hole, so element {n} cannot lose it again.</source>
        <translation>Sel ({x}, {y}) sudah berlubang, jadi elemen {n} tidak bisa kehilangan sel itu lagi.</translation>
    </message>
    <message>
        <source>Tunnel: follow the bullet onwards</source>
        <translation>Terowongan: ikuti laju peluru</translation>
    </message>
    <message>
        <source>The bullet flies on for {j}·{r_b}·{e} = {L} cells past the impact, to ({x}, {y}).</source>
        <translation>Peluru terus melaju {j}·{r_b}·{e} = {L} sel melewati titik tumbuk, sampai ({x}, {y}).</translation>
    </message>
    <message>
        <source>If the cell there is solid, carve again</source>
        <translation>Jika sel di sana padat, lubangi lagi</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is solid, so the bullet carves a smaller hole there, of radius {u}·{r_b} = {r′}.</source>
        <translation>Sel ({x}, {y}) padat, jadi peluru membuat lubang yang lebih kecil di sana, berjari-jari {u}·{r_b} = {r′}.</translation>
    </message>
    <message>
        <source>If it is empty, carve nothing</source>
        <translation>Jika kosong, jangan lubangi</translation>
    </message>
    <message>
        <source>There is nothing solid at ({x}, {y}), so the bullet makes no hole there.</source>
        <translation>Tidak ada yang padat di ({x}, {y}), jadi peluru tidak membuat lubang di sana.</translation>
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
        <source>An element is {w}×{h} cells, and each cell is 2×2 units. Its hp is b + k·√A, where A is its area in units, b = {b} and k = {k}. Find its hp, to one decimal.</source>
        <translation>Sebuah elemen berukuran {w}×{h} sel, dan tiap sel 2×2 satuan. Nilai hp-nya b + k·√A, dengan A luasnya dalam satuan, b = {b}, dan k = {k}. Hitung hp-nya sampai satu desimal.</translation>
    </message>
    <message>
        <source>That is the area in cells. Each cell is 2×2 units, so A = 4·w·h.</source>
        <translation>Itu luas dalam sel. Tiap sel berukuran 2×2 satuan, jadi A = 4·w·h.</translation>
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
        <source>Find A = 4·w·h, take its square root, multiply by k, and add b.</source>
        <translation>Hitung A = 4·w·h, tarik akarnya, kalikan k, lalu tambahkan b.</translation>
    </message>
    <message>
        <source>A = 4·{w}·{h} = {A}, so hp = {b} + {k}·√{A} = {hp:1}.</source>
        <translation>A = 4·{w}·{h} = {A}, jadi hp = {b} + {k}·√{A} = {hp:1}.</translation>
    </message>
    <message>
        <source>A rocket with damage D = {D} and splash radius S = {S} lands at the dot and misses the card. The splash does 0.7·D·(1 − d/S), where d is the distance to the card&apos;s nearest point. Find d and the damage, to one decimal.</source>
        <translation>Roket dengan kerusakan D = {D} dan jari-jari percikan S = {S} mendarat di titik itu, tanpa mengenai kartu. Percikannya merusak 0.7·D·(1 − d/S), dengan d jarak ke titik terdekat kartu. Hitung d dan kerusakannya sampai satu desimal.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Kerusakan</translation>
    </message>
    <message>
        <source>You left out the 0.7: a splash is weaker than a hit.</source>
        <translation>Faktor 0.7 terlewat: percikan lebih lemah daripada tembakan langsung.</translation>
    </message>
    <message>
        <source>The splash fades with distance: use 1 − d/S, not d/S.</source>
        <translation>Percikan melemah seiring jarak: pakai 1 − d/S, bukan d/S.</translation>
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
        <source>d = √({dx}² + {dy}²) = {d}, so the damage is 0.7·{D}·(1 − {d}/{S}) = {taken:1}.</source>
        <translation>d = √({dx}² + {dy}²) = {d}, jadi kerusakannya 0.7·{D}·(1 − {d}/{S}) = {taken:1}.</translation>
    </message>
    <message>
        <source>The card has hp {hp}. A bullet that hits does 14 damage, and a rocket {D}. A bomb that misses by d does 0.7·170·(1 − d/60). Which attack detaches the card?</source>
        <translation>Kartu punya hp {hp}. Peluru yang kena memberi kerusakan 14, dan roket {D}. Bom yang meleset sejauh d memberi 0.7·170·(1 − d/60). Serangan mana yang membuat kartu copot?</translation>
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
        <translation>Satu roket berkerusakan {D} mengenai kartu, dan satu lagi mengenai bilah menu. Atur hp supaya kartu bertahan, tetapi bilah menu tetap copot.</translation>
    </message>
    <message>
        <source>With b = 20, k = {k} puts the card&apos;s hp above {D} and the navbar&apos;s below it.</source>
        <translation>Dengan b = 20, k = {k} membuat hp kartu di atas {D} dan hp bilah menu di bawahnya.</translation>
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
        <translation>Percikan: ukur jarak ke tiap elemen yang tidak kena</translation>
    </message>
    <message>
        <source>The blast is felt up to {S} cells from ({cx}, {cy}). Elements that lost no cell may still take part of its damage of {D}.</source>
        <translation>Ledakan terasa sampai {S} sel dari ({cx}, {cy}). Elemen yang tidak kehilangan sel masih bisa menerima sebagian dari kerusakan {D}.</translation>
    </message>
    <message>
        <source>If d &lt; S, it takes a share</source>
        <translation>Jika d &lt; S, ia menerima sebagian</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away, within the splash, so it will take 0.7·{D}·(1 − {d}/{S}) = {D′}.</source>
        <translation>Titik terdekat elemen {n} berjarak {d}, masih dalam percikan, jadi ia akan menerima 0.7·{D}·(1 − {d}/{S}) = {D′}.</translation>
    </message>
    <message>
        <source>If d ≥ S, it feels nothing</source>
        <translation>Jika d ≥ S, ia tidak terpengaruh</translation>
    </message>
    <message>
        <source>The nearest point of element {n} is {d} away. The splash ends at {S}, so it feels nothing.</source>
        <translation>Titik terdekat elemen {n} berjarak {d}. Percikan berakhir di {S}, jadi ia tidak terpengaruh.</translation>
    </message>
    <message>
        <source>Damage: add it to the element&apos;s total</source>
        <translation>Kerusakan: tambahkan ke jumlah milik elemen</translation>
    </message>
    <message>
        <source>Element {n} has area {A}, so its hp is {hp}. It takes the damage once: its total goes from {Σ_0} to {Σ_0} + {ΔΣ} = {Σ}.</source>
        <translation>Luas elemen {n} adalah {A}, jadi hp-nya {hp}. Ia menerima kerusakan satu kali: jumlahnya naik dari {Σ_0} menjadi {Σ_0} + {ΔΣ} = {Σ}.</translation>
    </message>
    <message>
        <source>Crack: on passing 30%, 55% and 80% of hp</source>
        <translation>Retak: saat melewati 30%, 55%, dan 80% hp</translation>
    </message>
    <message>
        <source>The damage to element {n} has passed {%}% of its hp, so {i} cracks set out from ({cx}, {cy}), each {L:1} cells long.</source>
        <translation>Kerusakan elemen {n} melewati {%}% hp-nya, jadi {i} retakan menjalar dari ({cx}, {cy}), masing-masing sepanjang {L:1} sel.</translation>
    </message>
    <message>
        <source>Turn a little, step, and darken the cell</source>
        <translation>Belok sedikit, melangkah, lalu gelapkan sel</translation>
    </message>
    <message>
        <source>The crack turns to θ = {θ} and steps onto cell ({x}, {y}) of element {n}: {before} × {m} gives {after}.</source>
        <translation>Retakan berbelok ke θ = {θ} dan melangkah ke sel ({x}, {y}) milik elemen {n}: {before} × {m} menjadi {after}.</translation>
    </message>
    <message>
        <source>Pass over holes and other elements</source>
        <translation>Lewati lubang dan elemen lain</translation>
    </message>
    <message>
        <source>The crack steps onto ({x}, {y}), which is not a solid cell of element {n}, so it leaves no mark.</source>
        <translation>Retakan melangkah ke ({x}, {y}), yang bukan sel padat milik elemen {n}, jadi tidak meninggalkan bekas.</translation>
    </message>
    <message>
        <source>A large element never detaches</source>
        <translation>Elemen besar tidak pernah copot</translation>
    </message>
    <message>
        <source>Element {n} has area {A}, which is not under {A_max}. It is too large to detach, however much damage it takes.</source>
        <translation>Luas elemen {n} adalah {A}, tidak di bawah {A_max}. Ia terlalu besar untuk copot, sebanyak apa pun kerusakannya.</translation>
    </message>
    <message>
        <source>A small element may detach</source>
        <translation>Elemen kecil bisa copot</translation>
    </message>
    <message>
        <source>Element {n} has area {A}, which is under {A_max}, so it can detach. Has it taken enough?</source>
        <translation>Luas elemen {n} adalah {A}, di bawah {A_max}, jadi ia bisa copot. Sudah cukup parahkah?</translation>
    </message>
    <message>
        <source>If its damage reaches its hp, it gives way</source>
        <translation>Jika kerusakan mencapai hp, ia lepas</translation>
    </message>
    <message>
        <source>Element {n} gives way: its damage of {Σ} has reached its hp of {hp}.</source>
        <translation>Elemen {n} lepas: kerusakannya, {Σ}, sudah mencapai hp-nya, {hp}.</translation>
    </message>
    <message>
        <source>If it has lost too many cells, it gives way</source>
        <translation>Jika terlalu banyak sel hilang, ia lepas</translation>
    </message>
    <message>
        <source>Element {n} still has hp left, but gives way: it has lost {lost} of {cells} cells, and the limit is {f·cells}.</source>
        <translation>Elemen {n} masih punya hp, tetapi lepas: ia kehilangan {lost} dari {cells} sel, padahal batasnya {f·cells}.</translation>
    </message>
    <message>
        <source>Otherwise it holds</source>
        <translation>Jika tidak, ia bertahan</translation>
    </message>
    <message>
        <source>Element {n} holds: its damage of {Σ} is under its hp of {hp}, and its count of lost cells, {lost}, is under {f·cells}.</source>
        <translation>Elemen {n} bertahan: kerusakannya, {Σ}, di bawah hp-nya, {hp}; dan jumlah selnya yang hilang, {lost}, di bawah {f·cells}.</translation>
    </message>
    <message>
        <source>Detach: turn the element into a sprite</source>
        <translation>Copot: ubah elemen menjadi sprite</translation>
    </message>
    <message>
        <source>Element {n} detaches. The cells that it still has move from the grid into a sprite of {W}×{H}.</source>
        <translation>Elemen {n} copot. Selnya yang tersisa pindah dari kisi ke sprite berukuran {W}×{H}.</translation>
    </message>
    <message>
        <source>Copy each cell, and leave a hole</source>
        <translation>Salin tiap sel, tinggalkan lubang</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) leaves with element {n}: its colour {before} goes into the sprite, and the wall shows in its place.</source>
        <translation>Sel ({x}, {y}) ikut pergi bersama elemen {n}: warnanya, {before}, masuk ke sprite, dan dinding terlihat di tempatnya.</translation>
    </message>
    <message>
        <source>Throw it away from the impact</source>
        <translation>Lemparkan menjauhi titik tumbuk</translation>
    </message>
    <message>
        <source>With area {A}, element {n} flies away from the impact at {v:1} cells/s, plus 60 upwards, and spins at {ω} rad/s.</source>
        <translation>Dengan luas {A}, elemen {n} terlempar menjauhi titik tumbuk {v:1} sel/s, ditambah 60 ke atas, dan berputar {ω} rad/s.</translation>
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
        <translation>Kerusakan percikan menurut jarak</translation>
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
        <source>A bullet of radius r = {r} lands at the dot. For each cell that it flies, it moves by ({ux}, {uy}). It carves again 0.9·r·e and 1.75·r·e cells past the impact, with e = {e}. Mark both centres.</source>
        <translation>Peluru berjari-jari r = {r} mendarat di titik itu. Tiap melaju satu sel, ia bergeser ({ux}, {uy}). Ia melubangi lagi pada jarak 0.9·r·e dan 1.75·r·e sel dari titik tumbuk, dengan e = {e}. Tandai kedua pusatnya.</translation>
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
        <source>The distances are {L1} and {L2}, so the centres are ({x1:1}, {y1:1}) and ({x2:1}, {y2:1}).</source>
        <translation>Jaraknya {L1} dan {L2}, jadi pusatnya ({x1:1}, {y1:1}) dan ({x2:1}, {y2:1}).</translation>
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
        <source>a page can have at most {most} elements, not {count}</source>
        <translation>satu halaman memuat paling banyak {most} elemen, bukan {count}</translation>
    </message>
    <message>
        <source>element {n}</source>
        <translation>elemen {n}</translation>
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
        <source>If d ≤ 1.5, char it</source>
        <translation>Jika d ≤ 1.5, hanguskan</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is on the rim, {d} from the hole, so it is charred: {before} × {m} gives {after}.</source>
        <translation>Sel ({x}, {y}) ada di bibir lubang, berjarak {d}, jadi hangus: {before} × {m} menjadi {after}.</translation>
    </message>
    <message>
        <source>If the soot beats the threshold, darken it</source>
        <translation>Jika jelaga melebihi ambang, gelapkan</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is {d} from the hole. Its soot {p:3} beats the threshold {bayer:3}, so {before} × {m} gives {after}.</source>
        <translation>Sel ({x}, {y}) berjarak {d} dari lubang. Jelaganya, {p:3}, melebihi ambang {bayer:3}, jadi {before} × {m} menjadi {after}.</translation>
    </message>
    <message>
        <source>Otherwise it stays clean</source>
        <translation>Jika tidak, sel tetap bersih</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) is {d} from the hole. Its soot {p:3} does not beat the threshold {bayer:3}, so it keeps its colour.</source>
        <translation>Sel ({x}, {y}) berjarak {d} dari lubang. Jelaganya, {p:3}, tidak melebihi ambang {bayer:3}, jadi warnanya tetap.</translation>
    </message>
    <message>
        <source>Shadow: from each empty cell, look towards the light</source>
        <translation>Bayangan: dari tiap sel kosong, lihat ke arah cahaya</translation>
    </message>
    <message>
        <source>Each empty cell of these {W}×{H} looks up and to the left. A solid cell there blocks the light, and the wall darkens × {m}.</source>
        <translation>Tiap sel kosong di bidang {W}×{H} ini melihat ke kiri atas. Sel padat di sana menghalangi cahaya, dan dinding digelapkan × {m}.</translation>
    </message>
    <message>
        <source>If a lip is near enough, shade the wall</source>
        <translation>Jika bibir cukup dekat, bayangi dinding</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has a lip {q} rows up. Its shade {p} beats the threshold {bayer:3}, so the wall&apos;s {before} × {m} gives {after}.</source>
        <translation>Ada bibir {q} baris di atas sel ({x}, {y}). Bayangannya, {p}, melebihi ambang {bayer:3}, jadi dinding {before} × {m} menjadi {after}.</translation>
    </message>
    <message>
        <source>If the dither skips it, show the plain wall</source>
        <translation>Jika dilewati dither, tampilkan dinding polos</translation>
    </message>
    <message>
        <source>Cell ({x}, {y}) has a lip {q} rows up, but its shade {p} does not beat the threshold {bayer:3}. The wall stays {before}.</source>
        <translation>Ada bibir {q} baris di atas sel ({x}, {y}), tetapi bayangannya, {p}, tidak melebihi ambang {bayer:3}. Dinding tetap {before}.</translation>
    </message>
    <message>
        <source>If there is no lip, show the plain wall</source>
        <translation>Jika tidak ada bibir, tampilkan dinding polos</translation>
    </message>
    <message>
        <source>Nothing solid is 2 to 4 rows above cell ({x}, {y}) towards the light, so it shows the plain wall: {before}.</source>
        <translation>Tidak ada sel padat 2 sampai 4 baris di atas sel ({x}, {y}) ke arah cahaya, jadi yang tampil dinding polos: {before}.</translation>
    </message>
    <message>
        <source>Draw the page, then what passes over it</source>
        <translation>Gambar halaman, lalu yang melintas di atasnya</translation>
    </message>
    <message>
        <source>The grid is copied to the canvas. What flies is drawn on top and changes no cell. Flying pixels: {i}. Falling pieces: {j}.</source>
        <translation>Kisi disalin ke kanvas. Yang beterbangan digambar di atasnya tanpa mengubah sel. Piksel yang terbang: {i}. Kepingan yang jatuh: {j}.</translation>
    </message>
    <message>
        <source>Work out where each piece has fallen to</source>
        <translation>Hitung sampai mana tiap kepingan jatuh</translation>
    </message>
    <message>
        <source>Element {n} came off {t} s ago. Its throw and a gravity of {g} have taken it from ({x_0}, {y_0}) to ({x}, {y}).</source>
        <translation>Elemen {n} copot {t} s yang lalu. Lemparannya dan gravitasi {g} membawanya dari ({x_0}, {y_0}) ke ({x}, {y}).</translation>
    </message>
    <message>
        <source>Embers and the flash glow</source>
        <translation>Bara dan kilatan berpendar</translation>
    </message>
    <message>
        <source>An ember or the flash glows on pixel ({x}, {y}): for this frame, {before} shows as {after}.</source>
        <translation>Bara atau kilatan berpendar di piksel ({x}, {y}): pada frame ini, {before} tampil sebagai {after}.</translation>
    </message>
    <message>
        <source>Pieces cover the page</source>
        <translation>Kepingan menutupi halaman</translation>
    </message>
    <message>
        <source>A falling piece covers pixel ({x}, {y}): for this frame, {before} shows as {after}.</source>
        <translation>Kepingan yang jatuh menutupi piksel ({x}, {y}): pada frame ini, {before} tampil sebagai {after}.</translation>
    </message>
    <message>
        <source>Debris, sparks and dust fly past</source>
        <translation>Serpihan, bunga api, dan debu melintas</translation>
    </message>
    <message>
        <source>Debris, a spark or dust crosses pixel ({x}, {y}): for this frame, {before} shows as {after}.</source>
        <translation>Serpihan, bunga api, atau debu melintasi piksel ({x}, {y}): pada frame ini, {before} tampil sebagai {after}.</translation>
    </message>
    <message>
        <source>Bars show the hp that is left</source>
        <translation>Bilah menunjukkan sisa hp</translation>
    </message>
    <message>
        <source>An hp bar covers pixel ({x}, {y}): for this frame, {before} shows as {after}.</source>
        <translation>Bilah hp menutupi piksel ({x}, {y}): pada frame ini, {before} tampil sebagai {after}.</translation>
    </message>
    <message>
        <source>Automatic fire: a new page every 22 s</source>
        <translation>Tembak otomatis: halaman baru tiap 22 s</translation>
    </message>
    <message>
        <source>After 22 s of automatic fire the page is built again: every cell is solid, and all damage is back to 0.</source>
        <translation>Setelah 22 s ditembaki otomatis, halaman dibangun ulang: semua sel padat, dan semua kerusakan kembali ke 0.</translation>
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
        <translation>Jari-jari percikan</translation>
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
        <translation>Hitung daya tahan</translation>
    </message>
    <message>
        <source>Paint the cells that go</source>
        <translation>Warnai sel yang hilang</translation>
    </message>
    <message>
        <source>Work out the splash</source>
        <translation>Hitung percikan</translation>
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
        <source>Cell ({x}, {y}) is more than {w} from every cell that this shot carved, so it is not burnt.</source>
        <translation>Sel ({x}, {y}) berjarak lebih dari {w} dari semua sel yang dilubangi tembakan ini, jadi tidak gosong.</translation>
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
</TS>
