API = "/api/workbench"


def listed(clinician):
    return {rule["id"]: rule for rule in clinician.get(f"{API}/rules").json()["rules"]}


def described(clinician, rule):
    return clinician.get(f"{API}/rules/description", params={"id": rule})


def spoke(exchange):
    return exchange["turn"]["explanation"]["rules"][0]["id"]


def test_every_rule_is_listed_with_its_domain_and_its_firings(guest, clinician, bot):
    apple, low = spoke(guest.say("能吃苹果吗")), spoke(guest.say("刚测血糖3.2"))
    guest.say("能吃苹果吗")
    rules = listed(clinician)
    assert rules.keys() == bot.pack.reviewable.keys()
    assert (rules[apple]["domain"], rules[apple]["fired"]) == ("饮食", 2)
    assert (rules[low]["domain"], rules[low]["fired"]) == ("危险情况", 1)
    assert sum(rule["domain"] == "其他" for rule in rules.values()) < len(rules) / 20

    rule = described(clinician, low).json()
    assert "3.9 mmol/L" in [threshold["amount"] for threshold in rule["thresholds"]]
    assert rule["definitions"][0]["conditions"]
    assert described(clinician, "no.such.rule").status_code == 404


def test_search_finds_rules_thresholds_and_concepts(clinician):
    found = clinician.post(f"{API}/rules/search", json={"words": " 低血糖 "}).json()
    assert set(found["rules"]) < listed(clinician).keys()
    assert all(found[kind] for kind in ("rules", "thresholds", "names"))
    assert clinician.post(f"{API}/rules/search", json={"words": " "}).status_code == 422


def test_a_concept_is_found_by_any_name_with_neighbours_to_go_on_to(clinician):
    def profile(words):
        return clinician.post(f"{API}/concepts/profile", json={"words": words})

    drug = profile("格华止").json()
    assert "二甲双胍" in drug["concepts"]
    assert all(profile(name).is_success for name in drug["concepts"][:3])
    unknown = profile("二甲双胍什么")
    assert (unknown.status_code, unknown.json()["near"][0]) == (404, "二甲双胍")


def test_a_review_goes_into_ones_own_draft_for_the_rule_as_it_was_read(clinician, visit):
    rule = described(clinician, next(iter(listed(clinician)))).json()
    signature = {"rule": rule["id"], "fingerprint": rule["fingerprint"]}
    path = f"{API}/rules/reviews"
    assert clinician.post(path, json=signature | {"fingerprint": "older"}).status_code == 409
    assert clinician.get(path).json() == []
    assert clinician.post(path, json=signature).status_code == 204
    assert clinician.get(path).json() == [rule["id"]]
    assert listed(clinician)[rule["id"]]["review"] == "unreviewed"  # until it is published
    assert visit("另一位医生", "clinician").get(path).json() == []


def test_a_group_is_signed_whole_or_not_at_all(bench):
    group = bench.get("/review/plan")["groups"][0]
    wanted = {"entries": [*group["entries"], "concept.西瓜"], "definitions": group["definitions"]}
    described = bench.call("POST", "/review/entries", wanted).json()
    assert described["definitions"]
    assert described["entries"][-1]["values"]["份量"]
    read = {entry["id"]: entry["fingerprint"] for entry in described["entries"]}

    def sign(entries):
        return bench.call("POST", "/review/signatures", {"entries": entries})

    assert sign(read | {"concept.西瓜": "older"}).status_code == 409
    assert sign(read | {"concept.没有的": "x"}).status_code == 404
    assert sign({}).status_code == 422
    assert bench.call("POST", "/review/entries", {"entries": ["没有的"]}).status_code == 404
    assert bench.get("/review/plan")["drafted"] == []
    assert sign(read).status_code == 204
    plan = bench.get("/review/plan")
    assert set(plan["drafted"]) == read.keys()
    assert plan["coverage"]["dangers_signed"] == plan["groups"][0]["signed"] == len(read) - 1

    bench.write("ontology/a.yaml", "concepts: {西瓜: {amend: true, 份量: 半个}}")
    assert "您的草稿改动了“西瓜的资料”" in sign(read).json()["detail"]


def test_the_plan_counts_the_clinics_logged_replies(guest, bench):
    before = bench.get("/review/plan")["use"].get("concept.杨桃", 0)
    for text in ("能吃杨桃吗", "能吃杨桃吗", "谢谢"):
        guest.say(text)
    plan = bench.get("/review/plan")
    assert "本机构最近的 2 条回复" in plan["basis"][0]
    assert plan["use"]["concept.杨桃"] > before + 0.0019
