<ClinicalDocument xmlns="urn:hl7-org:v3" xmlns:sdtc="urn:hl7-org:sdtc"><id root="1.2" extension="d1"/><effectiveTime value="20240502"/>
<recordTarget><patientRole><id root="1.3" extension="p1"/><patient><name><given>Orla</given><family>Quennell</family></name><administrativeGenderCode code="F"/><birthTime value="19600304"/></patient></patientRole></recordTarget>
<component><structuredBody>
<component><section><code code="11450-4"/><title>Part</title><text>See <content ID="t11450-4">Appendectomy</content></text>
  <entry><act moodCode="EVN"><statusCode code="active"/><entryRelationship><observation moodCode="EVN"><statusCode code="completed"/><effectiveTime><low value="20150601"/></effectiveTime><value nullFlavor="OTH"><translation code="E11.9" codeSystem="2.16.840.1.113883.6.90"/></value></observation></entryRelationship></act></entry>
  <entry><act moodCode="EVN"><statusCode code="completed"/><entryRelationship><observation moodCode="EVN"><statusCode code="completed"/><effectiveTime><low value="20190110"/><high value="20190201"/></effectiveTime><value displayName="Pneumonia"/></observation></entryRelationship></act></entry>
  <entry><act moodCode="EVN"><statusCode code="active"/><entryRelationship><observation moodCode="EVN" negationInd="true"><statusCode code="completed"/><effectiveTime><low value="20200101"/></effectiveTime><value displayName="Gout"/></observation></entryRelationship></act></entry>
</section></component>
<component><section><code code="30954-2"/><title>Part</title><text>See <content ID="t30954-2">Appendectomy</content></text>
  <entry><organizer moodCode="EVN"><statusCode code="completed"/><effectiveTime value="20240502"/><component><observation moodCode="EVN"><code code="2823-3" codeSystem="2.16.840.1.113883.6.1"/><value value="4.96" unit="mmol/L"/></observation></component></organizer></entry>
  <entry><organizer moodCode="EVN"><statusCode code="completed"/><effectiveTime value="20240102"/><component><observation moodCode="EVN"><code code="2823-3" codeSystem="2.16.840.1.113883.6.1"/><value value="4.1" unit="mmol/L"/></observation></component></organizer></entry>
</section></component>
<component><section><code code="10160-0"/><title>Part</title><text>See <content ID="t10160-0">Appendectomy</content></text>
  <entry><substanceAdministration moodCode="INT"><statusCode code="active"/><effectiveTime><low value="20160101"/></effectiveTime><consumable><manufacturedProduct><manufacturedMaterial><code displayName="Metformin 500 MG"/></manufacturedMaterial></manufacturedProduct></consumable></substanceAdministration></entry>
</section></component>
<component><section><code code="47519-4"/><title>Part</title><text>See <content ID="t47519-4">Appendectomy</content></text>
  <entry><procedure moodCode="EVN"><code><originalText><reference value="#t47519-4"/></originalText></code><effectiveTime value="20010707"/></procedure></entry>
</section></component>
<component><section><code code="48765-2"/><title>Part</title><text>See <content ID="t48765-2">Appendectomy</content></text>
  <entry><act moodCode="EVN"><statusCode code="active"/><entryRelationship><observation moodCode="EVN"><statusCode code="completed"/><effectiveTime><low value="20010707"/></effectiveTime><participant><participantRole><playingEntity><code displayName="Penicillin"/></playingEntity></participantRole></participant></observation></entryRelationship></act></entry>
</section></component>
<component><section><code code="10157-6"/><title>Part</title><text>See <content ID="t10157-6">Appendectomy</content></text>
  <entry><act moodCode="EVN"><statusCode code="active"/><entryRelationship><observation moodCode="EVN"><statusCode code="completed"/><effectiveTime><low value="19900101"/></effectiveTime><value displayName="Depression"/></observation></entryRelationship></act></entry>
</section></component>
<component><section><code code="46240-8"/><title>Part</title><text>See <content ID="t46240-8">Appendectomy</content></text>
  <entry><encounter moodCode="EVN"><code code="99221"><translation code="IMP" codeSystem="2.16.840.1.113883.5.4"/></code><effectiveTime><low value="20190110"/><high value="20190115"/></effectiveTime></encounter></entry>
</section></component>
</structuredBody></component></ClinicalDocument>
