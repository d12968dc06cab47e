<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/Cells</text></category>
  </question>
  <question type="multichoice">
    <name><text>Photosynthesis</text></name>
    <questiontext format="html"><text><![CDATA[<p>Where does photosynthesis take place?</p>]]></text></questiontext>
    <single>true</single>
    <answer fraction="100"><text>In the chloroplasts</text></answer>
    <answer fraction="0"><text>In the mitochondria</text><feedback><text>Those release energy from sugar.</text></feedback></answer>
  </question>
  <question type="category">
    <category><text>$course$/top/Genes</text></category>
  </question>
  <question type="numerical">
    <name><text>Codons</text></name>
    <questiontext format="html"><text><![CDATA[<p>How many bases make one codon?</p>]]></text></questiontext>
    <answer fraction="100"><text>3</text><tolerance>0</tolerance></answer>
  </question>
</quiz>
