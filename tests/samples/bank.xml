<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category"><category><text>$course$/top/Risk</text></category></question>
<question type="multichoice">
<name><text>Pick</text></name><idnumber>p1</idnumber><defaultgrade>2</defaultgrade><single>true</single>
<questiontext format="html"><text><![CDATA[<p>Which is \(x^2\)? <img src="@@PLUGINFILE@@/a.gif" alt="A dot"></p>]]></text>
<file name="a.gif" path="/" encoding="base64">R0lGODlhAQABAAAAACw=</file></questiontext>
<generalfeedback format="markdown"><text>It is *squared*.</text></generalfeedback>
<answer fraction="100"><text>This</text><feedback><text>Yes</text></feedback></answer>
<answer fraction="0" format="plain_text"><text>That</text></answer>
<hint><text>Look</text></hint><tags><tag><text>time</text></tag></tags>
</question>
<question type="truefalse"><questiontext><text>Ice floats.</text></questiontext>
<answer fraction="100"><text>true</text></answer><answer fraction="0"><text>false</text></answer></question>
<question type="numerical"><questiontext><text>How far?</text></questiontext>
<answer fraction="100"><text>2.7</text><tolerance>0.02</tolerance></answer>
<units><unit><multiplier>1</multiplier><unit_name>km</unit_name></unit></units></question>
<question type="shortanswer"><questiontext><text>Who?</text></questiontext>
<answer fraction="100"><text>Occam</text></answer></question>
<question type="matching"><questiontext><text>Match.</text></questiontext>
<subquestion><text>force</text><answer><text>newton</text></answer></subquestion>
<subquestion><text>energy</text><answer><text>joule</text></answer></subquestion></question>
<question type="ordering"><questiontext><text>Order.</text></questiontext>
<answer fraction="1"><text>Split</text></answer><answer fraction="2"><text>Fit</text></answer></question>
<question type="cloze"><questiontext><text>A false {1:SA:=positive~=alarm} and {1:SHORTANSWER:%100%miss}.</text></questiontext></question>
<question type="cloze"><questiontext><text>It is {2:MCS:=up#Yes~%50%flat~down}.</text></questiontext></question>
<question type="cloze"><questiontext><text>It is {1:NM:=3.5:0.1#Yes}.</text></questiontext></question>
<question type="essay"><questiontext><text>Why?</text></questiontext><graderinfo><text>Because.</text></graderinfo></question>
</quiz>
