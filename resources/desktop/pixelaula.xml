<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pixelaula">
    <comment>Pixelaula scene or walkthrough</comment>
    <comment xml:lang="es">Escena o recorrido de Pixelaula</comment>
    <comment xml:lang="id">Adegan atau panduan Pixelaula</comment>
    <sub-class-of type="application/json"/>
    <icon name="pixelaula"/>
    <glob pattern="*.pixelaula"/>
  </mime-type>
</mime-info>
