<ClinicalDocument xmlns="urn:hl7-org:v3" xmlns:sdtc="urn:hl7-org:sdtc"><id root="1.2" extension="d2"/><effectiveTime value="19940101"/>
<recordTarget><patientRole><id root="1.3" extension="p2"/><patient><administrativeGenderCode code="M"/><birthTime value="19300101"/><sdtc:deceasedInd value="true"/><sdtc:deceasedTime value="19940201"/></patient></patientRole></recordTarget>
<component><structuredBody>
<component><section><code code="11450-4"/><title>Part</title><text>See <content ID="t11450-4">Appendectomy</content></text>
  <entry><act moodCode="EVN"><statusCode code="active"/><entryRelationship><observation moodCode="EVN"><statusCode code="completed"/><effectiveTime><low value="19900101"/></effectiveTime><value nullFlavor="OTH"><translation code="E11.9" codeSystem="2.16.840.1.113883.6.90"/></value></observation></entryRelationship></act></entry>
</section></component>
</structuredBody></component></ClinicalDocument>
