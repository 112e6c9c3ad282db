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
